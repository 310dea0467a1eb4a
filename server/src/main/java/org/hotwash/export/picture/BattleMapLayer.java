package org.hotwash.export.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.BattleMap;
import org.hotwash.debrief.Debrief;
import org.hotwash.messages.Wording;

/** Who went where, what was held and where the losses fell, as in a history book and as the player draws it. */
public final class BattleMapLayer {
    private static final Canvas.Lettering COUNT = new Canvas.Lettering(15, true);
    private static final int MOST_LABELS = 8;
    private static final double SAMPLE = 12;
    private static final int MOST_SAMPLES = 300;
    private static final double NEAR_LOSSES = 36;
    private static final double LINE_OF_LOSSES = 17;

    /** Where along the visible part of an arrow its label may go, the best first. */
    private static final List<Double> LABEL_SHARES = List.of(0.3, 0.15, 0.5, 0.0, 0.7);

    /** Troops that may get a label. The weightiest do. */
    private record Troops(int force, int units, List<Integer> squads, int weight, List<Circle> anchors) {}

    private record Heap(int force, Xy at, int deaths) {}

    private final List<Troops> troops = new ArrayList<>();
    private final Sheet sheet;
    private final Debrief debrief;
    private final Wording wording;
    private final double scale;

    private BattleMapLayer(Sheet sheet, Debrief debrief, Wording wording) {
        this.sheet = sheet;
        this.debrief = debrief;
        this.wording = wording;
        double side = Math.sqrt((double) sheet.frame().width() * sheet.frame().height());
        scale = Math.max(0.65, Math.min(1.25, side / 750));
    }

    public static void draw(Sheet sheet, BattleMap map, Debrief debrief, Wording wording) {
        BattleMapLayer layer = new BattleMapLayer(sheet, debrief, wording);
        layer.positions(map.positions());
        layer.arrows(map.arrows());
        layer.losses(map.losses());
        layer.names();
    }

    private void positions(List<BattleMap.Held> positions) {
        for (HeldGround ground : HeldGround.of(positions, sheet.frame(), scale)) {
            ground.draw(sheet, colourOf(ground.force()));
            // Covering one costs as much as covering a good part of an arrow.
            for (int times = 0; times < 3; times++) {
                ground.circles().forEach(circle -> sheet.labels().avoid(circle.shape()));
            }
            int weight = ground.units() * (ground.fell() ? 2 : 1);
            troops.add(new Troops(ground.force(), ground.units(), ground.squads(), weight, ground.circles()));
        }
    }

    /** The weightiest go underneath, where they hide no other. */
    private void arrows(List<BattleMap.Arrow> all) {
        List<BattleMap.Arrow> moves =
                all.stream().filter(move -> move.points().size() > 1).toList();
        List<Arrow> arrows = moves.stream()
                .map(move -> new Arrow(
                        new Curve(move.points().stream().map(sheet.frame()::at).toList()),
                        move.kind(),
                        Math.min(28, 3 + 3 * Math.sqrt(move.units())) * scale))
                .toList();
        for (int index = 0; index < moves.size(); index++) {
            arrows.get(index).draw(sheet, colourOf(moves.get(index).force()));
        }
        for (int index = 0; index < moves.size(); index++) {
            furnish(moves.get(index), arrows.get(index));
        }
    }

    /** Gives an arrow its carrier, and keeps labels off it. */
    private void furnish(BattleMap.Arrow move, Arrow arrow) {
        Curve curve = arrow.curve();
        int count = (int) Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(curve.length() / SAMPLE)));
        List<Double> seen = IntStream.rangeClosed(0, count)
                .mapToObj(step -> step / (double) count)
                .filter(share -> sheet.frame().shows(curve.at(share * curve.length()), -20))
                .toList();
        if (seen.isEmpty()) {
            return;
        }
        List<Circle> shaft = seen.stream()
                .map(share -> new Circle(curve.at(share * curve.length()), 1 + arrow.width() / 2 * Math.sqrt(share)))
                .toList();
        shaft.forEach(part -> sheet.labels().avoid(part.shape()));
        double middle = seen.get(curve.length() < 80 ? 0 : (seen.size() - 1) / 2) * curve.length();
        Optional<Circle> carrier = arrow.drawCarrier(sheet, middle, colourOf(move.force()));
        carrier.ifPresent(badge -> sheet.labels().keepOff(badge.shape()));
        sheet.labels().keepOff(new Circle(curve.at(curve.length() - arrow.width() / 2), 0.8 * arrow.width()).shape());
        if (move.kind() != BattleMap.Kind.FLIGHT) {
            Stream<Circle> along = LABEL_SHARES.stream().map(share -> shaft.get((int) (share * (shaft.size() - 1))));
            List<Circle> anchors = Stream.concat(carrier.stream(), along).toList();
            troops.add(new Troops(move.force(), move.units(), move.squads(), 2 * move.units(), anchors));
        }
    }

    private void losses(List<BattleMap.Fallen> losses) {
        for (Heap heap : gathered(losses)) {
            double reach = Math.min(11, 3 + 1.3 * Math.sqrt(heap.deaths())) * Math.max(0.85, scale);
            Color colour = sheet.palette()
                    .legibleText(debrief.sides().get(heap.force()).colour());
            sheet.cross(heap.at(), reach, colour);
            sheet.labels().keepOff(new Circle(heap.at(), reach + 3).shape());
            if (heap.deaths() > 1) {
                String count = Integer.toString(heap.deaths());
                double aside = reach + 4 + sheet.canvas().widthOf(count, COUNT) / 2;
                sheet.labels().write(count, heap.at().moved(aside, 0), COUNT, colour);
            }
        }
    }

    /** From afar, a side's crosses that would cover each other become one, and another side's steps aside. */
    private List<Heap> gathered(List<BattleMap.Fallen> losses) {
        List<Heap> heaps = new ArrayList<>();
        for (BattleMap.Fallen fallen : losses) {
            Xy at = sheet.frame().at(fallen.at());
            List<Heap> near = heaps.stream()
                    .filter(heap -> heap.at().distanceTo(at) < NEAR_LOSSES)
                    .toList();
            Optional<Heap> own =
                    near.stream().filter(heap -> heap.force() == fallen.force()).findFirst();
            if (own.isPresent()) {
                Heap heap = own.get();
                heaps.set(heaps.indexOf(heap), new Heap(heap.force(), heap.at(), heap.deaths() + fallen.deaths()));
            } else if (sheet.frame().shows(at, 0)) {
                Xy free = DoubleStream.of(0, 0.5, -0.5, 1, -1, 1.5, -1.5)
                        .mapToObj(lines -> at.moved(0, lines * LINE_OF_LOSSES))
                        .filter(spot -> near.stream()
                                .noneMatch(heap -> Math.abs(heap.at().y() - spot.y()) < LINE_OF_LOSSES))
                        .findFirst()
                        .orElse(at);
                heaps.add(new Heap(fallen.force(), free, fallen.deaths()));
            }
        }
        return heaps;
    }

    private void names() {
        troops.stream()
                .sorted(Comparator.comparingInt(each -> -each.weight()))
                .limit(Math.round(MOST_LABELS * scale))
                .forEach(each -> sheet.labels().plate(nameOf(each), colourOf(each.force()), each.anchors()));
    }

    private String nameOf(Troops each) {
        if (each.squads().size() == 1) {
            String name = debrief.squads().get(each.squads().get(0)).name();
            return wording.text("battleMap.named", Map.of("name", Labels.shortened(name), "units", each.units()));
        }
        return wording.text(
                each.squads().isEmpty() ? "battleMap.soldiers" : "battleMap.squads",
                Map.of("count", each.squads().size(), "units", each.units()));
    }

    private Color colourOf(int force) {
        return sheet.palette().legible(debrief.sides().get(force).colour());
    }
}
