package org.hotwash.export.ocap;

import java.io.IOException;
import java.io.OutputStream;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Position;

/**
 * Buffered JSON text for the export. Rows are nearly all of it, and writing their digits directly is several times
 * faster than a general JSON generator.
 */
final class OcapJsonWriter {
    private static final int LONGEST_NUMBER = 16;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int size;

    OcapJsonWriter(OutputStream out) {
        this.out = out;
    }

    /** Punctuation and keys, which must be ASCII. */
    OcapJsonWriter ascii(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            put(text.charAt(i));
        }
        return this;
    }

    OcapJsonWriter put(char character) throws IOException {
        reserve(1);
        buffer[size++] = (byte) character;
        return this;
    }

    /** Goes before each item of a list. */
    OcapJsonWriter commaUnlessFirst() throws IOException {
        return buffer[size - 1] == '[' ? this : put(',');
    }

    OcapJsonWriter json(Object value) throws IOException {
        return raw(Json.bytes(value));
    }

    OcapJsonWriter raw(byte[] bytes) throws IOException {
        for (int done = 0; done < bytes.length; ) {
            reserve(1);
            int step = Math.min(bytes.length - done, buffer.length - size);
            System.arraycopy(bytes, done, buffer, size, step);
            size += step;
            done += step;
        }
        return this;
    }

    /** Must not be negative. */
    OcapJsonWriter number(int value) throws IOException {
        reserve(LONGEST_NUMBER);
        int digits = 1;
        for (long bound = 10; value >= bound; bound *= 10) {
            digits++;
        }
        size += digits;
        for (int rest = value, at = size - 1; digits > 0; digits--, rest /= 10) {
            buffer[at--] = (byte) ('0' + rest % 10);
        }
        return this;
    }

    OcapJsonWriter position(Position position) throws IOException {
        return put('[').metres(position.east())
                .put(',')
                .metres(position.north())
                .put(',')
                .metres(position.up())
                .put(']');
    }

    private OcapJsonWriter metres(int centimetres) throws IOException {
        if (centimetres < 0) {
            put('-');
        }
        int fraction = Math.abs(centimetres) % 100;
        number(Math.abs(centimetres) / 100);
        if (fraction != 0) {
            buffer[size++] = '.';
            buffer[size++] = (byte) ('0' + fraction / 10);
            if (fraction % 10 != 0) {
                buffer[size++] = (byte) ('0' + fraction % 10);
            }
        }
        return this;
    }

    private void reserve(int bytes) throws IOException {
        if (buffer.length - size < bytes) {
            flush();
        }
    }

    void flush() throws IOException {
        out.write(buffer, 0, size);
        size = 0;
    }

    /** OCAP players build some labels as HTML, so angle brackets give way to look-alikes. */
    static String withoutMarkup(String label) {
        return label.replace('<', '\u2039').replace('>', '\u203A');
    }
}
