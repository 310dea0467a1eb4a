package org.hotwash.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;

/** Reads the numbers that a {@link ColumnWriter} wrote. Damage is an {@link IllegalArgumentException}. */
final class ColumnReader {
    private final ByteReader symbols;
    private final ByteReader digits;
    private long pending;
    private int pendingBits;

    private ColumnReader(byte[] symbols, byte[] digits) {
        this.symbols = new ByteReader(symbols);
        this.digits = new ByteReader(digits);
    }

    /** There may be more columns than are wanted, so that a later writer may add some. */
    static ColumnReader[] open(byte[] block, int wanted) {
        ByteReader in = new ByteReader(block);
        int count = in.unsignedInt();
        if (count < wanted || count > 255) {
            throw new IllegalArgumentException("expected " + wanted + " columns and found " + count);
        }
        byte[][] symbols = new byte[count][];
        Arrays.setAll(symbols, index -> in.sized());
        ColumnReader[] columns = new ColumnReader[count];
        Arrays.setAll(columns, index -> new ColumnReader(symbols[index], in.sized()));
        return columns;
    }

    long next() {
        int symbol = symbols.u8();
        if (symbol < ColumnWriter.DIRECT) {
            return symbol;
        }
        int bits = symbol - ColumnWriter.DIRECT + ColumnWriter.NARROWEST - 1;
        if (bits >= ColumnWriter.WIDEST) {
            throw new IllegalArgumentException("the symbol " + symbol + " is not defined");
        }
        for (; pendingBits < bits; pendingBits += Byte.SIZE) {
            pending |= (long) digits.u8() << pendingBits;
        }
        long top = 1L << bits;
        long value = top | (pending & (top - 1));
        pending >>>= bits;
        pendingBits -= bits;
        return value;
    }

    long nextSigned() {
        return ByteReader.unzigzag(next());
    }

    int nextInt(String what, int max) {
        long value = next();
        if (value > max) {
            throw new IllegalArgumentException(what + " is " + value + ", and may be at most " + max);
        }
        return (int) value;
    }

    String nextText() {
        ByteWriter text = new ByteWriter();
        for (long left = next(); left > 0; left--) {
            text.u8(nextInt("a byte of text", 255));
        }
        return new String(text.toArray(), UTF_8);
    }
}
