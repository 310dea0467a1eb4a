package org.hotwash.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.bytes.Gzip;

/**
 * A column of whole numbers, laid out for deflate.
 *
 * <p>Each number is one symbol byte. A large one's symbol gives only its width, and its digits go to a separate run of
 * bits: they are noise, and would spoil the symbols' Huffman code.
 */
final class ColumnWriter {
    /** Numbers below this are their own symbol. */
    static final int DIRECT = 192;
    /** The width in bits that the symbol {@link #DIRECT} stands for. */
    static final int NARROWEST = 8;

    static final int WIDEST = 53;

    private final ByteWriter symbols = new ByteWriter();
    private final ByteWriter digits = new ByteWriter();
    private long pending;
    private int pendingBits;

    void add(long value) {
        if (value >= 0 && value < DIRECT) {
            symbols.u8((int) value);
            return;
        }
        int width = Long.SIZE - Long.numberOfLeadingZeros(value);
        if (width > WIDEST) {
            throw new IllegalArgumentException(value + " does not fit in a column");
        }
        symbols.u8(DIRECT + width - NARROWEST);
        pending |= (value - (1L << (width - 1))) << pendingBits;
        for (pendingBits += width - 1; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            digits.u8((int) pending);
            pending >>>= Byte.SIZE;
        }
    }

    void addSigned(long value) {
        add(ByteWriter.zigzag(value));
    }

    void addText(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        add(bytes.length);
        for (byte value : bytes) {
            add(value & 0xFF);
        }
    }

    static ColumnWriter[] create(int count) {
        ColumnWriter[] columns = new ColumnWriter[count];
        Arrays.setAll(columns, index -> new ColumnWriter());
        return columns;
    }

    /** The block: the number of columns, each one's symbols, then each one's digits. */
    static byte[] gzip(ColumnWriter[] columns) {
        List<byte[]> sections = new ArrayList<>();
        ByteWriter allDigits = new ByteWriter();
        sections.add(new ByteWriter().unsigned(columns.length).toArray());
        for (ColumnWriter column : columns) {
            sections.add(new ByteWriter().sized(column.symbols.toArray()).toArray());
            if (column.pendingBits > 0) {
                column.digits.u8((int) column.pending);
            }
            allDigits.sized(column.digits.toArray());
        }
        sections.add(allDigits.toArray());
        return Gzip.ofSections(sections);
    }
}
