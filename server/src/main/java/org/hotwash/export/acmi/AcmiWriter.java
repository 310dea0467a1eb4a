package org.hotwash.export.acmi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hotwash.export.format.GlobeProjection;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** The lines of an ACMI file. Time only moves forward, and a moment is written only if something happens in it. */
final class AcmiWriter {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private final Writer out;
    private long nowMs;
    private long writtenMs = -1;
    private long lastId;

    AcmiWriter(OutputStream target) throws IOException {
        out = new BufferedWriter(new OutputStreamWriter(target, UTF_8), 1 << 16);
        out.write("FileType=text/acmi/tacview\nFileVersion=2.2\n");
    }

    void describeRecording(String property, String value) throws IOException {
        if (!value.isEmpty()) {
            out.write("0," + property + "=" + escaped(value) + "\n");
        }
    }

    void advanceTo(long ms) {
        nowMs = Math.max(nowMs, ms);
    }

    String newId() {
        return Long.toHexString(++lastId);
    }

    /** Each property begins with its comma. */
    void update(String id, CharSequence properties) throws IOException {
        line(id + properties);
    }

    void remove(String id) throws IOException {
        line("-" + id);
    }

    void event(String kind, List<String> ids, String text) throws IOException {
        String objects = ids.stream().map(id -> id + "|").collect(Collectors.joining());
        line("0,Event=" + kind + "|" + objects + escaped(text).replace('|', '¦'));
    }

    void flush() throws IOException {
        out.flush();
    }

    private void line(String line) throws IOException {
        if (writtenMs != nowMs) {
            writtenMs = nowMs;
            out.write("#" + decimal(nowMs, 3) + "\n");
        }
        out.write(line);
        out.write('\n');
    }

    static String property(String name, String value) {
        return "," + name + "=" + escaped(value);
    }

    /** Longitude, latitude and altitude; roll, pitch and yaw; the game's own east, north and heading. */
    static List<String> transform(Position at, int bearing, Pose.@Nullable Attitude attitude) {
        String heading = Integer.toString(bearing);
        return List.of(
                GlobeProjection.longitude(at.east() / 100.0).toPlainString(),
                GlobeProjection.latitude(at.north() / 100.0).toPlainString(),
                decimal(at.up(), 2),
                attitude == null ? "" : Integer.toString(attitude.roll()),
                attitude == null ? "" : Integer.toString(attitude.pitch()),
                heading,
                decimal(at.east(), 2),
                decimal(at.north(), 2),
                heading);
    }

    static String decimal(long unscaled, int decimals) {
        return BigDecimal.valueOf(unscaled, decimals).stripTrailingZeros().toPlainString();
    }

    /** The format has no way to write a backslash, which at the end of a line would swallow the next. */
    private static String escaped(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ").replace('\\', '/').replace(",", "\\,");
    }
}
