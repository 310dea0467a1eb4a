package org.hotwash.export.preview;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.debrief.BattleMap;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Phase;
import org.hotwash.export.format.ActionExtent;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.picture.BattleMapLayer;
import org.hotwash.terrain.Bounds;

/** A battle map: of a phase, of one movement or of the whole recording. */
record Battle(BattleMap map, Bounds box) implements Gist.Subject {
    private static final int MOST_ARROWS = 6;

    /** With fewer deaths, they do not say where the battle was. */
    private static final int FEWEST_DEATHS = 40;

    /** On each side, this share of the dead may lie outside the picture, so that a few strays do not shrink the rest. */
    private static final double STRAYS = 0.03;

    private static final double AROUND_DEATHS = 0.15;

    /** Without the room that a chapter's box leaves for the player's panels. */
    static Battle within(BattleMap map, Bounds box) {
        Stream<GroundPoint> spots = Stream.of(
                        map.arrows().stream().flatMap(arrow -> arrow.points().stream()),
                        map.positions().stream().map(BattleMap.Held::at),
                        map.losses().stream().map(BattleMap.Fallen::at))
                .flatMap(some -> some);
        return new Battle(
                map,
                spots.filter(spot -> box.contains(spot.east(), spot.north()))
                        .map(spot -> Bounds.around(spot.east(), spot.north(), 0))
                        .reduce(Bounds::union)
                        .orElse(box));
    }

    /** The largest movements of all phases, and all the losses. */
    static Battle whole(ExportInput input) throws IOException {
        Debrief debrief = input.debrief().get();
        Bounds box = fieldOf(debrief).orElse(null);
        Bounds field = box == null ? ActionExtent.of(input.source(), debrief) : box;
        List<BattleMap> maps = debrief.phases().stream().map(Phase::map).toList();
        return new Battle(
                new BattleMap(
                        maps.stream()
                                .flatMap(map -> map.arrows().stream())
                                .filter(arrow ->
                                        arrow.points().stream().anyMatch(at -> field.contains(at.east(), at.north())))
                                .sorted(Comparator.comparingInt(arrow -> -arrow.units()))
                                .limit(MOST_ARROWS)
                                .toList(),
                        List.of(),
                        maps.stream()
                                .flatMap(map -> map.losses().stream())
                                .sorted(Comparator.comparingInt(heap -> -heap.deaths()))
                                .toList()),
                field);
    }

    private static Optional<Bounds> fieldOf(Debrief debrief) {
        List<GroundPoint> dead = debrief.kills().stream()
                .flatMap(kill -> Stream.ofNullable(kill.at()))
                .toList();
        if (dead.size() < FEWEST_DEATHS) {
            return debrief.phases().stream()
                    .filter(phase -> phase.kind() == Phase.Kind.FIGHTING)
                    .flatMap(phase -> Stream.ofNullable(phase.box()))
                    .reduce(Bounds::union);
        }
        int[] east = dead.stream().mapToInt(GroundPoint::east).sorted().toArray();
        int[] north = dead.stream().mapToInt(GroundPoint::north).sorted().toArray();
        int first = (int) (STRAYS * dead.size());
        int last = dead.size() - 1 - first;
        Bounds most = new Bounds(east[first], north[first], east[last], north[last]);
        return Optional.of(most.grown(AROUND_DEATHS * Math.max(most.width() / 2, most.depth())));
    }

    @Override
    public void draw(Symbols symbols) {
        BattleMapLayer.draw(symbols.sheet(), map, symbols.debrief(), symbols.wording());
    }
}
