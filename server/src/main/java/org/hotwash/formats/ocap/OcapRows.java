package org.hotwash.formats.ocap;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.ImportQuota;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/**
 * Reads one entity's {@code positions}, keeping only the rows that differ from their predecessor.
 *
 * <p>The entity's id and first frame may follow its rows in the file, so frames count from the first row unless the
 * rows state ranges. This is the hot path of an import, and builds no tree.
 */
final class OcapRows {
    /** What a unit's rows say of it from a frame on. Null is what they leave unsaid. */
    record Labels(
            int frame,
            @Nullable String name,
            @Nullable Boolean player,
            @Nullable String role,
            @Nullable String group,
            @Nullable String side) {}

    /** Frames in which the entity is present, both inclusive. */
    record Span(int first, int last) {}

    private final JsonParser parser;
    private final Warnings warnings;
    private final IntStream.Builder frames = IntStream.builder();
    private final List<Sample> samples = new ArrayList<>();
    private final List<Labels> labels = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private final ImportQuota names = ImportQuota.ofNames();
    private final ImportQuota seats =
            new ImportQuota(ImportLimits.SEATS, "the number of seats in one vehicle's changing crews");
    private List<Seat> lastCrew = List.of();
    private Labels current = new Labels(0, null, null, null, null, null);
    private @Nullable Sample previous;
    private int spanStart;
    private int nextFrame;
    private boolean hasRanges;
    private boolean hasCrews;

    OcapRows(JsonParser parser, Warnings warnings) {
        this.parser = parser;
        this.warnings = warnings;
    }

    /** The parser stands on the list's opening bracket. */
    void read() throws IOException {
        int listDepth = depth();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            try {
                readRow();
            } catch (IllegalArgumentException badRow) {
                warnings.add("warning.rowsRepeated");
                repeatPrevious();
            }
            while (depth() > listDepth) {
                parser.nextToken();
            }
            ImportLimits.check(nextFrame - 1, ImportLimits.FRAME, "an entity's number of rows");
        }
        closeSpan();
    }

    private int depth() {
        return parser.getParsingContext().getNestingDepth();
    }

    private void readRow() throws IOException {
        require(parser.isExpectedStartArrayToken());
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            repeatPrevious();
            return;
        }
        require(parser.isExpectedStartArrayToken());
        Position position = readPosition();
        int bearing = (int) Math.round(nextNumber() % 360);
        Life life = Life.ofCode((int) nextNumber());
        if (parser.nextToken() == JsonToken.START_ARRAY) {
            hasCrews = true;
            Sample sample = new Sample(0, position, bearing, life, false, readCrew());
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                addRange(sample, ImportLimits.frame(nextNumber()), ImportLimits.frame(nextNumber()));
            } else {
                add(sample, 1);
            }
            return;
        }
        boolean hasMore = parser.currentToken().isScalarValue();
        boolean mounted = hasMore && parser.getValueAsInt() > 0;
        if (hasMore) {
            readLabels();
        }
        add(new Sample(0, position, bearing, life, mounted, List.of()), 1);
    }

    private Position readPosition() throws IOException {
        double east = nextNumber();
        double north = nextNumber();
        double up = 0;
        if (parser.nextToken() != JsonToken.END_ARRAY) {
            up = currentNumber();
            require(parser.nextToken() == JsonToken.END_ARRAY);
        }
        return Position.ofMetres(east, north, up);
    }

    private List<Seat> readCrew() throws IOException {
        List<Seat> crew = new ArrayList<>(0);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            int unit = JsonValues.index(parser.getValueAsDouble(-1));
            parser.skipChildren();
            if (unit >= 0) {
                crew.add(new Seat(unit, Seat.Role.UNKNOWN));
            }
            ImportLimits.check(crew.size(), ImportLimits.CREW, "the size of a crew");
        }
        if (!crew.equals(lastCrew)) {
            seats.spend(crew.size());
            lastCrew = crew;
        }
        return lastCrew;
    }

    @SuppressWarnings("ReferenceEquality") // nextText gives the same object for the same text.
    private void readLabels() throws IOException {
        int rowDepth = depth();
        String name = nextText(current.name(), rowDepth);
        Boolean player = current.player();
        if (depth() == rowDepth && parser.nextToken().isScalarValue()) {
            player = parser.getValueAsInt() != 0;
        }
        String role = nextText(current.role(), rowDepth);
        String group = nextText(current.group(), rowDepth);
        String side = nextText(current.side(), rowDepth);
        if (name != current.name()
                || !Objects.equals(player, current.player())
                || role != current.role()
                || group != current.group()
                || side != current.side()) {
            current = new Labels(nextFrame, name, player, role, group, side);
            labels.add(current);
        }
    }

    /** The old text, if the row has ended or says the same or nothing. */
    private @Nullable String nextText(@Nullable String old, int rowDepth) throws IOException {
        if (depth() != rowDepth || parser.nextToken() != JsonToken.VALUE_STRING || parser.getTextLength() == 0) {
            return old;
        }
        String text = parser.getText();
        if (text.equals(old)) {
            return old;
        }
        names.spend(text.length());
        return text;
    }

    private void addRange(Sample sample, int first, int last) {
        hasRanges = true;
        if (first > nextFrame) {
            closeSpan();
            nextFrame = first;
        }
        if (last >= nextFrame) {
            add(sample, last - nextFrame + 1);
        }
    }

    private void add(Sample sample, int frameCount) {
        if (previous == null) {
            spanStart = nextFrame;
        }
        if (!sample.equals(previous)) {
            frames.add(nextFrame);
            samples.add(sample);
            previous = sample;
        }
        nextFrame += frameCount;
    }

    private void repeatPrevious() {
        nextFrame += hasRanges ? 0 : 1;
    }

    private void closeSpan() {
        if (previous != null) {
            spans.add(new Span(spanStart, nextFrame - 1));
            previous = null;
        }
    }

    private double nextNumber() throws IOException {
        parser.nextToken();
        return currentNumber();
    }

    /** Old writers put numbers in quotes, and states as true or false. */
    private double currentNumber() throws IOException {
        JsonToken token = parser.currentToken();
        double value;
        if (token.isNumeric()) {
            value = token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() < 10
                    ? parser.getIntValue()
                    : parser.getDoubleValue();
        } else {
            value = token == JsonToken.VALUE_NULL ? Double.NaN : parser.getValueAsDouble(Double.NaN);
        }
        require(Double.isFinite(value));
        return value;
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException("malformed row");
        }
    }

    /** What to add to the frames here, given the frame in which the entity starts. */
    int offset(int startFrame) {
        return hasRanges ? 0 : startFrame;
    }

    boolean hasCrews() {
        return hasCrews;
    }

    /** Call it once. */
    IntStream frames() {
        return frames.build();
    }

    List<Sample> samples() {
        return samples;
    }

    List<Labels> labels() {
        return labels;
    }

    List<Span> spans() {
        return spans;
    }
}
