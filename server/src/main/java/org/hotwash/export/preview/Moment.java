package org.hotwash.export.preview;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.debrief.Kill;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.picture.Blow;
import org.hotwash.export.picture.Circle;
import org.hotwash.export.picture.Troop;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * Everyone where they were at one time.
 *
 * @param followed the one who gets a ring
 * @param name that of the followed person, who may be one of a crew; empty for any other
 * @param blow with it, all others recede
 */
record Moment(
        double seconds,
        Bounds box,
        List<Troop> troops,
        @Nullable Troop followed,
        String name,
        @Nullable Blow blow) implements Gist.Subject {
    /** Around anyone who is all that a picture must show. */
    private static final double AROUND_METRES = 130;

    /** So that the names of a blow's two ends have room. */
    private static final double AROUND_BLOW_SHARE = 0.12;

    /** Older deaths recede. */
    private static final double FRESH_SECONDS = 60;

    static Moment of(Blow blow, ExportInput input) throws IOException {
        List<Troop> troops = Troop.at(blow.seconds(), input);
        Bounds box = blow.spots()
                .map(spot -> Bounds.around(spot.east(), spot.north(), blow.from() == null ? AROUND_METRES : 0))
                .reduce(Bounds::union)
                .map(ends -> ends.grown(AROUND_BLOW_SHARE * Math.max(ends.width() / 2, ends.depth())))
                .or(() -> around(troops.stream()))
                .orElse(Bounds.square(0));
        return new Moment(blow.seconds(), box, troops, null, "", blow);
    }

    /** It shows the link's view, or else whoever is followed, or else those on the chapter's ground, or else everyone. */
    static Moment of(double seconds, @Nullable Bounds view, Followed who, @Nullable Bounds ground, ExportInput input)
            throws IOException {
        List<Troop> troops = Troop.at(seconds, input);
        Optional<Troop> followed = troops.stream()
                .filter(troop -> troop.entities().stream().anyMatch(who.entities()::contains))
                .findFirst();
        Bounds box = Optional.ofNullable(view)
                .or(() -> around(followed.stream()))
                .or(() -> around(troops.stream().filter(troop -> ground != null && ground.touches(around(troop)))))
                .or(() -> around(troops.stream()))
                .orElse(Bounds.square(0));
        return new Moment(seconds, box, troops, followed.orElse(null), who.name(), null);
    }

    private static Optional<Bounds> around(Stream<Troop> troops) {
        return troops.map(Moment::around).reduce(Bounds::union);
    }

    private static Bounds around(Troop troop) {
        return Bounds.around(troop.position().east() / 100.0, troop.position().north() / 100.0, AROUND_METRES);
    }

    @Override
    public void draw(Symbols symbols) {
        double strength = blow == null ? 1 : Symbols.RECEDED;
        for (Kill kill : symbols.debrief().kills()) {
            if (kill.seconds() <= seconds) {
                symbols.loss(kill, kill.seconds() > seconds - FRESH_SECONDS ? strength : Symbols.RECEDED);
            }
        }
        symbols.troops(troops, strength);
        if (followed != null) {
            Circle ring = symbols.ring(symbols.sheet().frame().at(followed.position()), 10);
            symbols.name(
                    name.isEmpty() ? followed.member().profile().name() : name,
                    ring,
                    followed.member().force());
        }
        if (blow != null) {
            symbols.blow(blow);
        }
    }
}
