package org.hotwash.terrain;

import static java.util.Objects.requireNonNull;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Words as shapes, in Inter, which has Latin, Cyrillic and Greek letters. Java's own text cannot be used: it needs fonts
 * and native libraries that many servers lack, even for a font from a file. Thread-safe.
 */
public final class Typeface {
    public static final Typeface REGULAR = new Typeface("Regular");
    public static final Typeface BOLD = new Typeface("SemiBold");

    /** The height of a capital, as a share of the size. */
    private static final double CAPITAL = 0.727;

    /** At size 1. */
    private record Glyph(Path2D outline, double advance) {}

    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final OpenTypeFont font;

    private Typeface(String weight) {
        String file = "/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf";
        try (InputStream in = requireNonNull(Typeface.class.getResourceAsStream(file))) {
            font = new OTFParser().parse(new RandomAccessReadBuffer(in));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Whether it has all the letters. Other signs that it lacks, such as emoji, are left out and do no harm. */
    public boolean canWrite(String words) {
        return plain(words).codePoints().filter(Character::isLetterOrDigit).allMatch(letter -> indexOf(letter) != 0);
    }

    public double widthOf(String words, double size) {
        return size
                * indicesOf(words).mapToDouble(index -> glyph(index).advance()).sum();
    }

    /** One line that begins at the origin, which lies halfway up its capitals. A letter that it lacks is a box. */
    public Path2D outlineOf(String words, double size) {
        Path2D line = new Path2D.Double();
        AffineTransform pen = new AffineTransform(size, 0, 0, -size, 0, size * CAPITAL / 2);
        indicesOf(words).mapToObj(this::glyph).forEach(glyph -> {
            line.append(glyph.outline().getPathIterator(pen), false);
            pen.translate(glyph.advance(), 0);
        });
        return line;
    }

    private IntStream indicesOf(String words) {
        return plain(words)
                .codePoints()
                .filter(sign -> Character.isLetterOrDigit(sign) || indexOf(sign) != 0)
                .map(this::indexOf);
    }

    /** Names are often spelt in look-alike letters, such as full-width ones, which this makes ordinary. */
    private static String plain(String words) {
        return Normalizer.normalize(words, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\s\\p{Cc}]+", " ");
    }

    private synchronized int indexOf(int sign) {
        try {
            return font.getUnicodeCmapLookup().getGlyphId(sign);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private synchronized Glyph glyph(int index) {
        return glyphs.computeIfAbsent(index, absent -> {
            try {
                double unit = 1.0 / font.getUnitsPerEm();
                return new Glyph(
                        new Path2D.Double(
                                font.getCFF()
                                        .getFont()
                                        .getType2CharString(index)
                                        .getPath(),
                                AffineTransform.getScaleInstance(unit, unit)),
                        font.getAdvanceWidth(index) * unit);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        });
    }
}
