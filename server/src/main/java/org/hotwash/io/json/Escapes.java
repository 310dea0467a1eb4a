package org.hotwash.io.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.bytes.LimitedInput;

/** Undoes the way in which some of OCAP's recorders write a quote: doubled for the game's scripts, then escaped twice. */
public final class Escapes {

    private static final String QUOTE = "\\\"\\\"";
    private static final String QUOTE_IN_JSON = QUOTE.replace("\\", "\\\\").replace("\"", "\\\"");

    private Escapes() {}

    /** The text as such a recorder wrote it. */
    public static String redo(String text) {
        return text.replace("\"", QUOTE);
    }

    public static String undo(String text) {
        return text.replace(QUOTE, "\"");
    }

    /** In all the text of a package's entry, as it is stored. One that has no escapes is given back as it came. */
    public static byte[] undoIn(String entry, byte[] stored, long mostBytes) throws IOException {
        if (!entry.endsWith(".json.gz")) {
            return stored;
        }
        try (InputStream in = new LimitedInput(new GZIPInputStream(new ByteArrayInputStream(stored)), mostBytes)) {
            // One character for each byte, so that all else stays exactly as it is.
            String json = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            return json.contains(QUOTE_IN_JSON)
                    ? Gzip.of(json.replace(QUOTE_IN_JSON, "\\\"").getBytes(StandardCharsets.ISO_8859_1))
                    : stored;
        }
    }
}
