package org.hotwash.io.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * Reads text however an editor saved it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Bytes that are
 * not UTF-8 are taken as Windows-1252, the usual meaning of "ANSI".
 */
public final class TextReader extends Reader {
    private static final Charset ANSI = Charset.forName("windows-1252");
    private static final int BUFFER = 1 << 16;

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER);
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).limit(0);
    private final CharsetDecoder decoder;
    private boolean ended;

    public TextReader(InputStream in) throws IOException {
        this.in = in;
        byte[] head = in.readNBytes(4);
        bytes.put(head).flip();
        decoder = detect(head).newDecoder();
        if (fill() && chars.get(0) == '\uFEFF') {
            chars.get();
        }
    }

    /** For a stream that is known to be short. */
    public static String readAll(InputStream in) throws IOException {
        StringWriter text = new StringWriter();
        new TextReader(in).transferTo(text);
        return text.toString();
    }

    /** Without a mark, the zero bytes around the first character tell, since that is ASCII in any file read here. */
    private static Charset detect(byte[] head) {
        String hex = HexFormat.of().formatHex(head);
        if (hex.matches("fffe0000|(?!00)..000000")) {
            return Charset.forName("UTF-32LE");
        } else if (hex.matches("0000feff|000000(?!00)..")) {
            return Charset.forName("UTF-32BE");
        } else if (hex.matches("fffe.*|(?!00)..00.*")) {
            return StandardCharsets.UTF_16LE;
        }
        return hex.matches("feff.*|00(?!00).*") ? StandardCharsets.UTF_16BE : UTF_8;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (!chars.hasRemaining() && !fill()) {
            return -1;
        }
        int count = Math.min(length, chars.remaining());
        chars.get(target, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        chars.clear();
        while (chars.position() == 0 && (!ended || bytes.hasRemaining())) {
            bytes.compact();
            int read = ended ? -1 : in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = read < 0;
            bytes.position(bytes.position() + Math.max(read, 0)).flip();
            for (CoderResult result = decoder.decode(bytes, chars, ended);
                    result.isError();
                    result = decoder.decode(bytes, chars, ended)) {
                byte[] stray = new byte[result.length()];
                bytes.get(stray);
                chars.put(decoder.charset().equals(UTF_8) ? new String(stray, ANSI) : "\uFFFD");
            }
        }
        return chars.flip().hasRemaining();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
