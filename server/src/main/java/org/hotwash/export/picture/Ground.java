package org.hotwash.export.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapPicture;
import org.hotwash.terrain.topo.TopoMaps;

/** The base map under a mission's pictures: the one that its replay opens with, toned as the player tones it. */
public record Ground(BaseMap map) {
    private static final int SAMPLES_A_SIDE = 48;

    // The forces' brightness is about a half, so most of the map must be well to one side of that.
    private static final double BRIGHTEST_IN_THE_DARK = 0.27;
    private static final double DARKEST_IN_THE_LIGHT = 0.66;
    private static final double LEAST_VEIL = 0.15;
    private static final double MOST_VEIL = 0.65;

    /** Empty where there is nothing to draw. */
    public static Optional<Ground> of(Atlas atlas, MissionInfo mission) {
        return atlas.mapsOf(mission).stream()
                .filter(map -> !map.info().kind().equals(TopoMaps.BLANK))
                .findFirst()
                .map(Ground::new);
    }

    /** Must be shown with the picture. It may be empty. */
    public String credit(Wording wording) {
        String credit = map.info().attribution();
        return credit.isBlank() ? "" : wording.text("terrain.credit", Map.of("credit", credit));
    }

    /** With two pixels or so to a unit, Hotwash's own lines are drawn twice as thick. */
    public BufferedImage under(Frame frame, double pixelsPerUnit, Palette palette) throws IOException {
        BufferedImage image = MapPicture.image(
                map,
                frame.ground(),
                (int) Math.round(frame.width() * pixelsPerUnit),
                new BaseMap.Look(palette == Palette.DARK, pixelsPerUnit >= 1.5));
        if (!map.info().kind().equals(TopoMaps.KIND)) {
            Graphics2D pen = Images.pen(image);
            pen.setColor(Palette.faded(palette.ground(), veilFor(levelsOf(image, frame.ground()), palette)));
            pen.fillRect(0, 0, image.getWidth(), image.getHeight());
            pen.dispose();
        }
        return image;
    }

    /** The brightness of an even sample of the pixels that lie on the map, from the darkest. */
    private double[] levelsOf(BufferedImage image, Bounds box) {
        return IntStream.range(0, SAMPLES_A_SIDE * SAMPLES_A_SIDE)
                .mapToObj(index -> new Xy(
                        (index % SAMPLES_A_SIDE + 0.5) / SAMPLES_A_SIDE,
                        (Math.floorDiv(index, SAMPLES_A_SIDE) + 0.5) / SAMPLES_A_SIDE))
                .filter(share -> map.info()
                        .bounds()
                        .contains(box.west() + share.x() * box.width(), box.north() - share.y() * box.depth()))
                .mapToInt(share ->
                        image.getRGB((int) (share.x() * image.getWidth()), (int) (share.y() * image.getHeight())))
                .mapToDouble(rgb -> Palette.brightness(new Color(rgb)))
                .sorted()
                .toArray();
    }

    /** Imagery is made to be looked at alone. This share of the plain ground, laid over it, lets the forces stand out. */
    private static double veilFor(double[] levels, Palette palette) {
        if (levels.length == 0) {
            return 0;
        }
        double worst = palette == Palette.DARK
                ? Math.max(levels[(int) (0.85 * levels.length)], BRIGHTEST_IN_THE_DARK)
                : Math.min(levels[(int) (0.15 * levels.length)], DARKEST_IN_THE_LIGHT);
        double wanted = palette == Palette.DARK ? BRIGHTEST_IN_THE_DARK : DARKEST_IN_THE_LIGHT;
        double needed = (wanted - worst) / (Palette.brightness(palette.ground()) - worst);
        return Math.max(LEAST_VEIL, Math.min(MOST_VEIL, needed));
    }
}
