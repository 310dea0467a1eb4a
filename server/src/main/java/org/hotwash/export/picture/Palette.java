package org.hotwash.export.picture;

import java.awt.Color;
import java.util.regex.Pattern;

/** A picture's colours, which are those of the player's two themes. */
public enum Palette {
    DARK(0x11161b, 0xdbe2e8, 0x8493a1, 0x0b0e12, 0xf5bb60),
    LIGHT(0xf0f0ea, 0x1b2228, 0x626d73, 0xffffff, 0xb56c00);

    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");

    private final int ground;
    private final int text;
    private final int faintText;
    private final int outline;
    private final int accent;

    Palette(int ground, int text, int faintText, int outline, int accent) {
        this.ground = ground;
        this.text = text;
        this.faintText = faintText;
        this.outline = outline;
        this.accent = accent;
    }

    public Color ground() {
        return new Color(ground);
    }

    public Color text() {
        return new Color(text);
    }

    public Color faintText() {
        return new Color(faintText);
    }

    /** Round a symbol, to part it from the map and its neighbours. */
    public Color outline() {
        return new Color(outline);
    }

    public Color accent() {
        return new Color(accent);
    }

    /** A mission's own {@code #RRGGBB}, moved towards white or black until it shows. Anything else is grey. */
    public Color legible(String colour) {
        return this == DARK ? within(colour, 0.48, 1) : within(colour, 0, 0.52);
    }

    /** The same, moved further, as small text needs. */
    public Color legibleText(String colour) {
        return this == DARK ? within(colour, 0.64, 1) : within(colour, 0, 0.34);
    }

    public static Color faded(Color colour, double alpha) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * alpha));
    }

    static double brightness(Color colour) {
        return (0.3 * colour.getRed() + 0.59 * colour.getGreen() + 0.11 * colour.getBlue()) / 255;
    }

    private static Color within(String text, double least, double most) {
        Color colour = COLOUR.matcher(text).matches() ? Color.decode(text) : Color.GRAY;
        double level = brightness(colour);
        double lighten = level < least ? (least - level) / (1 - level) : 0;
        double darken = level > most ? most / level : 1;
        float[] channels = colour.getRGBColorComponents(null);
        for (int index = 0; index < channels.length; index++) {
            channels[index] = (float) ((channels[index] + (1 - channels[index]) * lighten) * darken);
        }
        return new Color(channels[0], channels[1], channels[2]);
    }
}
