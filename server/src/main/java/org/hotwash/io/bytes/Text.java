package org.hotwash.io.bytes;

import static java.util.Objects.requireNonNullElse;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Text is UTF-8, unless it begins with a byte order mark that says otherwise. JSON goes to Jackson as bytes instead. */
public final class Text {
    private static final int MOST_FILE_BYTES = 1 << 20;

    private Text() {}

    /** For a small file that a person wrote. It is refused if it is not valid in its encoding. */
    public static String read(Path file) throws IOException {
        try (InputStream in = new LimitedInput(Files.newInputStream(file), MOST_FILE_BYTES)) {
            String text = decode(in.readAllBytes(), "\0");
            int bad = text.indexOf('\0');
            if (bad >= 0) {
                throw new IOException(
                        file + ": " + notUtf8(text.substring(0, bad + 1).lines().count()));
            }
            return text;
        }
    }

    /** For what a game wrote. A byte that is not valid is read as U+FFFD. */
    public static String decode(byte[] bytes) throws IOException {
        return decode(bytes, "\uFFFD");
    }

    /** As {@link #decode(byte[])}, for text too long to hold. */
    public static Reader reader(InputStream bytes) throws IOException {
        return reader(bytes, "\uFFFD");
    }

    private static String decode(byte[] bytes, String forBadBytes) throws IOException {
        return IOUtils.toString(reader(new ByteArrayInputStream(bytes), forBadBytes));
    }

    private static Reader reader(InputStream bytes, String forBadBytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get();
        return new InputStreamReader(
                in,
                Charset.forName(requireNonNullElse(in.getBOMCharsetName(), "UTF-8"))
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(forBadBytes));
    }

    public static String notUtf8(long line) {
        return "line " + line + " is not UTF-8 text. Open the file in an editor, and save it as UTF-8";
    }
}
