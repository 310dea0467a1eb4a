package org.hotwash.terrain.topo;

import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Map;

/** Numbers as strokes of a pen. A server often has no fonts, and Java then cannot draw text at all. */
final class DigitStrokes {
    static final double ADVANCE = 6;
    static final double HEIGHT = 7;

    /** On a box 4 wide and 7 high. M moves, L draws a line and Q a curve, to points of two digits each. */
    private static final Map<Character, String> STROKES = Map.ofEntries(
            Map.entry('-', "M14 L44"),
            Map.entry('0', "M20 Q0003 L04 Q0727 Q4744 L43 Q4020"),
            Map.entry('1', "M11 L30 L37"),
            Map.entry('2', "M01 Q1020 Q4042 Q4307 L47"),
            Map.entry('3', "M01 Q1020 Q4041 Q4323 Q4345 Q4727 Q1706"),
            Map.entry('4', "M37 L30 L05 L45"),
            Map.entry('5', "M40 L10 L03 L23 Q4345 Q4727 Q1706"),
            Map.entry('6', "M30 Q0004 Q0727 Q4745 Q4323 Q1304"),
            Map.entry('7', "M00 L40 L17"),
            Map.entry('8', "M23 Q0301 Q0020 Q4041 Q4323 Q0305 Q0727 Q4745 Q4323"),
            Map.entry('9', "M17 Q4743 Q4020 Q0002 Q0424 Q3443"));

    private DigitStrokes() {}

    /** Centred on the origin. */
    static Path2D of(int number) {
        String text = Integer.toString(number);
        Path2D path = new Path2D.Double();
        for (int place = 0; place < text.length(); place++) {
            double left = ADVANCE * (place - text.length() / 2.0) + 1;
            for (String stroke : STROKES.getOrDefault(text.charAt(place), "").split(" ", -1)) {
                double[] at = new double[stroke.length() - 1];
                Arrays.setAll(at, index -> stroke.charAt(index + 1) - '0' + (index % 2 == 0 ? left : -HEIGHT / 2));
                switch (stroke.charAt(0)) {
                    case 'M' -> path.moveTo(at[0], at[1]);
                    case 'L' -> path.lineTo(at[0], at[1]);
                    default -> path.quadTo(at[0], at[1], at[2], at[3]);
                }
            }
        }
        return path;
    }
}
