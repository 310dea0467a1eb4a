package org.hotwash.export.picture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hotwash.debrief.BattleMap;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Down;
import org.hotwash.debrief.Finding;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.hotwash.messages.Message;
import org.hotwash.messages.Wording;

/** Who fell and from where, with what a finding has measured, as the player draws it. */
public record EvidenceLayer(Debrief debrief, Wording wording, Sheet sheet, MapKey key, IntPredicate shown) {
    /** With more, the lines of fire would hide the measured ones. */
    private static final int MOST_LINES_OF_FIRE = 15;

    /** With more, the deaths are counted in heaps. */
    private static final int MOST_CROSSES = 60;

    private static final double TICK = 6;

    public void kills(List<Kill> all) {
        kills(all, List.of());
    }

    /** The losses go over what was measured, and its labels keep off them. */
    public void finding(Finding finding) {
        downs(finding.downs().stream().map(debrief.downs()::get).toList());
        kills(finding.kills().stream().map(debrief.kills()::get).toList(), finding.marks());
    }

    private void kills(List<Kill> all, List<Finding.Mark> marks) {
        List<Kill> kills = all.stream()
                .filter(kill -> kill.at() != null && shows(kill.victim()))
                .toList();
        if (kills.size() <= MOST_LINES_OF_FIRE) {
            kills.stream().map(Blow::of).forEach(this::lineOfFire);
        }
        List<List<Circle>> anchors = marks.stream().map(this::draw).toList();
        List<BattleMap.Fallen> dead = new ArrayList<>();
        for (Kill kill : kills) {
            GroundPoint spot = requireNonNull(kill.at());
            Xy at = sheet.frame().at(spot);
            int force = requireNonNull(kill.victim().force());
            if (kills.size() > MOST_CROSSES) {
                if (!kill.victim().vehicle()) {
                    dead.add(new BattleMap.Fallen(force, spot, 1));
                }
            } else if (sheet.frame().shows(at, 0)) {
                if (kill.victim().vehicle()) {
                    key.wreck();
                    sheet.wreck(at, 7, inkOf(force));
                } else {
                    key.deaths();
                    sheet.cross(at, 4.5, inkOf(force));
                }
                sheet.labels().keepOff(new Circle(at, 7).shape());
            }
        }
        BattleMap heaps = new BattleMap(List.of(), List.of(), dead);
        BattleMapLayer.draw(sheet, heaps, debrief, wording);
        key.battleMap(heaps);
        label(marks, anchors);
    }

    private void downs(List<Down> downs) {
        downs.stream().filter(down -> shows(down.unit())).limit(MOST_CROSSES).forEach(down -> {
            Shape ring = new Circle(sheet.frame().at(down.at()), 6).shape();
            sheet.cased(ring, inkOf(requireNonNull(down.unit().force())), 2);
            sheet.labels().keepOff(ring);
            key.ring(wording.text("report.key.down"));
        });
    }

    private void label(List<Finding.Mark> marks, List<List<Circle>> anchors) {
        for (int index = 0; index < marks.size(); index++) {
            Message label = marks.get(index).label();
            if (label != null) {
                sheet.labels().plate(wording.text(label), sheet.palette().accent(), anchors.get(index));
            }
        }
    }

    /** Gives the places for its label. */
    private List<Circle> draw(Finding.Mark mark) {
        Color accent = sheet.palette().accent();
        Xy from = sheet.frame().at(mark.from());
        if (mark.to() == null) {
            double reach = Math.max(
                    12, requireNonNullElse(mark.radius(), 0) * sheet.frame().unitsPerMetre());
            Circle ring = new Circle(from, reach);
            sheet.canvas().fill(ring.shape(), Palette.faded(accent, 0.1));
            sheet.cased(ring.shape(), accent, 2);
            return List.of(ring, new Circle(from.moved(0, -reach), 2), new Circle(from, 12));
        }
        Xy to = sheet.frame().at(mark.to());
        double scale = TICK / Math.max(1, from.distanceTo(to));
        Xy across = new Xy((from.y() - to.y()) * scale, (to.x() - from.x()) * scale);
        Path2D measure = Xy.line(from, to);
        for (Xy end : List.of(from, to)) {
            measure.append(Xy.line(end.moved(-across.x(), -across.y()), end.moved(across.x(), across.y())), false);
        }
        sheet.cased(measure, accent, 2);
        return Stream.of(0.5, 0.3, 0.7, 0.1)
                .map(share -> new Circle(from.towards(to, share), 2))
                .toList();
    }

    private void lineOfFire(Blow kill) {
        Kill.Party attacker = kill.attacker();
        if (kill.at() != null && kill.from() != null && attacker != null && shows(attacker)) {
            int force = requireNonNull(attacker.force());
            Xy from = sheet.frame().at(kill.from());
            sheet.cased(Xy.line(from, sheet.frame().at(kill.at())), colourOf(force), 1.25);
            sheet.canvas().fill(new Circle(from, 3).shape(), colourOf(force));
            key.side(force);
            key.line(wording.text("report.key.killingShot"), 1.25);
        }
    }

    private boolean shows(Kill.Party party) {
        return party.force() != null && shown.test(party.force());
    }

    private Color colourOf(int force) {
        return sheet.palette().legible(debrief.sides().get(force).colour());
    }

    /** The side then belongs in the key. */
    private Color inkOf(int force) {
        key.side(force);
        return sheet.palette().legibleText(debrief.sides().get(force).colour());
    }
}
