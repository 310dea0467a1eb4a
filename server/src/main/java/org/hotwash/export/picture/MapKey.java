package org.hotwash.export.picture;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.BattleMap;
import org.hotwash.debrief.Debrief;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.Bounds;

/** The symbols that one picture has, each with its meaning. */
public final class MapKey {
    public static final int HEIGHT = 20;

    private static final int ARROW = 46;
    private static final int MIDDLE = HEIGHT / 2;

    /** A symbol, which draws itself on a sheet of its own. */
    public record Entry(String words, int width, Consumer<Sheet> symbol) {
        public void draw(Canvas canvas, Palette palette) {
            symbol.accept(new Sheet(canvas, new Frame(Bounds.square(1), width, HEIGHT), palette));
        }
    }

    private final Map<Integer, Entry> sides = new TreeMap<>();
    private final Map<String, Entry> symbols = new LinkedHashMap<>();
    private final Debrief debrief;
    private final Wording wording;

    public MapKey(Debrief debrief, Wording wording) {
        this.debrief = debrief;
        this.wording = wording;
    }

    /** The sides come first. */
    public List<Entry> entries() {
        return Stream.concat(sides.values().stream(), symbols.values().stream()).toList();
    }

    public void side(int force) {
        Debrief.Force side = debrief.sides().get(force);
        Shape dot = new Circle(new Xy(5, MIDDLE), 5).shape();
        sides.put(
                force,
                new Entry(
                        Labels.shortened(side.name()),
                        10,
                        sheet -> sheet.canvas().fill(dot, sheet.palette().legible(side.colour()))));
    }

    /** Words that need no symbol. */
    public void note(String words) {
        add(new Entry(words, 1, sheet -> {}));
    }

    public void line(String words, double width, float... dashes) {
        Shape line = Xy.line(new Xy(2, MIDDLE), new Xy(26, MIDDLE));
        add(new Entry(words, 28, sheet -> sheet.cased(line, inkOf(sheet), width, dashes)));
    }

    public void dot(String words) {
        add(new Entry(words, 10, sheet -> sheet.solid(new Circle(new Xy(5, MIDDLE), 3).shape(), inkOf(sheet))));
    }

    public void ring(String words) {
        Shape ring = new Circle(new Xy(7, MIDDLE), 5).shape();
        add(new Entry(words, 14, sheet -> sheet.cased(ring, inkOf(sheet), 2)));
    }

    public void deaths() {
        add(new Entry(wording.text("battleMap.deaths"), 12, sheet -> sheet.cross(new Xy(6, MIDDLE), 4, inkOf(sheet))));
    }

    public void wreck() {
        add(new Entry(wording.text("report.key.wreck"), 18, sheet -> sheet.wreck(new Xy(9, MIDDLE), 7, inkOf(sheet))));
    }

    public void ramp(String words, List<Color> colours) {
        add(new Entry(
                words,
                10 * colours.size(),
                sheet -> IntStream.range(0, colours.size())
                        .forEach(index -> sheet.canvas()
                                .fill(new Rectangle2D.Double(10 * index, MIDDLE - 5, 10, 10), colours.get(index)))));
    }

    public void battleMap(BattleMap map) {
        Curve across = new Curve(List.of(new Xy(1, MIDDLE), new Xy(ARROW - 1, MIDDLE)));
        for (BattleMap.Arrow move : map.arrows()) {
            side(move.force());
            Arrow arrow = new Arrow(across, move.kind(), 7);
            add(new Entry(wording.text(meaningOf(move.kind())), ARROW, sheet -> arrow.draw(sheet, inkOf(sheet))));
        }
        for (BattleMap.Held held : map.positions()) {
            side(held.force());
            HeldGround ground =
                    new HeldGround(held.force(), held.fell(), 0, List.of(), List.of(new Circle(new Xy(9, MIDDLE), 7)));
            String words = wording.text(held.fell() ? "battleMap.fell" : "battleMap.held");
            add(new Entry(words, 18, sheet -> ground.draw(sheet, inkOf(sheet))));
        }
        for (BattleMap.Fallen heap : map.losses()) {
            side(heap.force());
            deaths();
        }
    }

    private void add(Entry entry) {
        symbols.putIfAbsent(entry.words(), entry);
    }

    private static Color inkOf(Sheet sheet) {
        return sheet.palette().faintText();
    }

    private static String meaningOf(BattleMap.Kind kind) {
        return switch (kind) {
            case FOOT -> "battleMap.key.foot";
            case CONVOY -> "battleMap.key.convoy";
            case BOAT -> "battleMap.key.boat";
            case HELICOPTER, PARACHUTE -> "battleMap.key.helicopter";
            case FLIGHT -> "battleMap.key.flight";
        };
    }
}
