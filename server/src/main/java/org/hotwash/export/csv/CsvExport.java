package org.hotwash.export.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.hotwash.debrief.Debrief;
import org.hotwash.export.format.FlatTable;
import org.hotwash.export.format.FlatTables;
import org.jspecify.annotations.Nullable;

/**
 * Writes one of the debrief's tables, or a zip of them all.
 *
 * @param table null for all
 * @param semicolons in place of commas, as Excel expects wherever decimals are written with a comma
 */
public record CsvExport(@Nullable Table table, boolean semicolons) {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    /** Also after a comma or a semicolon, where a spreadsheet that expects the other would begin a cell. */
    private static final Pattern FORMULA = Pattern.compile("(?<=^|[,;])(?=[\\p{Z}\\p{Cf}\"]*+[-=+@－＝＋＠])");

    /** Excel reads a file as UTF-8 only if it begins with this. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Each is a file of the zip. */
    public enum Table {
        PEOPLE,
        SQUADS,
        SIDES,
        WEAPONS,
        KILLS,
        ENGAGEMENTS;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        private FlatTable<?> of(Debrief debrief) {
            return switch (this) {
                case PEOPLE -> FlatTables.people(debrief);
                case SQUADS -> FlatTables.squads(debrief);
                case SIDES -> FlatTables.sides(debrief);
                case WEAPONS -> FlatTables.weapons(debrief);
                case KILLS -> FlatTables.kills(debrief);
                case ENGAGEMENTS -> FlatTables.engagements(debrief);
            };
        }
    }

    /** Leaves the target open. */
    public void write(Debrief debrief, OutputStream target) throws IOException {
        if (table != null) {
            write(table.of(debrief), target);
            return;
        }
        ZipOutputStream zip = new ZipOutputStream(target);
        for (Table each : Table.values()) {
            zip.putNextEntry(new ZipEntry(each.key() + ".csv"));
            write(each.of(debrief), zip);
        }
        zip.finish();
    }

    private <T> void write(FlatTable<T> listing, OutputStream target) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(target, UTF_8));
        out.write(BYTE_ORDER_MARK);
        CSVPrinter csv = CSVFormat.RFC4180
                .builder()
                .setDelimiter(semicolons ? ';' : ',')
                .get()
                .print(out);
        csv.printRecord(listing.columns().stream().map(FlatTable.Column::name).toList());
        for (T row : listing.rows()) {
            for (FlatTable.Column<T> column : listing.columns()) {
                Object value = column.value().apply(row);
                csv.print(value instanceof String text ? inert(text) : value);
            }
            csv.println();
        }
        csv.flush();
    }

    private static String inert(String text) {
        return FORMULA.matcher(UNPRINTABLE.matcher(text).replaceAll(" ")).replaceAll("'");
    }
}
