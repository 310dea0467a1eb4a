package org.hotwash.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.junit.jupiter.api.Test;

class TypefaceTest {
    private final Typeface face = Typeface.BOLD;

    @Test
    void aLetterStandsUprightAroundTheMiddleOfItsLine() {
        Path2D letter = face.outlineOf("Г", 100);
        Rectangle2D box = letter.getBounds2D();
        assertThat(box.getCenterY()).isCloseTo(0, within(1.0));
        assertThat(box.getHeight()).isCloseTo(73, within(1.0));
        assertThat(box.getMaxX()).isBetween(0.8 * face.widthOf("Г", 100), face.widthOf("Г", 100));
        assertThat(letter.contains(box.getMaxX() - 2, box.getMinY() + 2)).isTrue();
        assertThat(letter.contains(box.getMaxX() - 2, box.getMaxY() - 2)).isFalse();
    }

    @Test
    void itKnowsWhichLettersItLacks() {
        assertThat(face.canWrite("[ЧВК] Ёжик Їжак Łukasz Nguyễn Ωμέγα 😀")).isTrue();
        assertThat(face.canWrite("Sgt 张伟")).isFalse();
    }

    @Test
    void lookAlikesAreOrdinaryLettersAndOtherSignsThatItLacksTakeNoRoom() {
        assertThat(face.widthOf("Ｖ𝐚le😀\u202e\n5", 20)).isEqualTo(face.widthOf("Vale 5", 20));
    }
}
