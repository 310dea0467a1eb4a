package org.hotwash.export.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Rows for a reader. A heading is given as a message's id. A column that nothing is known of is left out. */
final class Table<T> {
    record Column(String heading, boolean numeric, List<Cell> cells) {}

    private final List<Column> columns = new ArrayList<>();
    private final ReportText text;
    private final List<T> rows;

    Table(ReportText text, List<T> rows) {
        this.text = text;
        this.rows = rows;
    }

    Table<T> text(String heading, Function<T, Cell> cell) {
        return add(heading, false, cell);
    }

    Table<T> count(String heading, Function<T, @Nullable Integer> value) {
        return figure(heading, value, text::number);
    }

    Table<T> figure(String heading, Function<T, @Nullable Integer> value, IntFunction<String> wording) {
        return add(heading, true, row -> {
            Integer known = value.apply(row);
            return Cell.of(known == null ? "" : wording.apply(known));
        });
    }

    private Table<T> add(String heading, boolean numeric, Function<T, Cell> cell) {
        List<Cell> cells = rows.stream().map(cell).toList();
        if (cells.stream().anyMatch(each -> !each.text().isEmpty())) {
            columns.add(new Column(text.wording().text(heading), numeric, cells));
        }
        return this;
    }

    List<Column> columns() {
        return columns;
    }

    int size() {
        return rows.size();
    }
}
