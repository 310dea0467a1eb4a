package org.hotwash.export.preview;

import static org.hotwash.export.picture.Palette.faded;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Kill;
import org.hotwash.debrief.SquadStory;
import org.hotwash.export.picture.Blow;
import org.hotwash.export.picture.Circle;
import org.hotwash.export.picture.EvidenceLayer;
import org.hotwash.export.picture.Labels;
import org.hotwash.export.picture.MapKey;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Troop;
import org.hotwash.export.picture.TroopLayer;
import org.hotwash.export.picture.Xy;
import org.hotwash.messages.Wording;
import org.jspecify.annotations.Nullable;

/** The marks that previews are made of. A strength is an opacity. */
record Symbols(Sheet sheet, Debrief debrief, Wording wording) {
    static final double RECEDED = 0.6;

    void troops(List<Troop> troops, double strength) {
        new TroopLayer(sheet, debrief).draw(troops, strength);
    }

    /** A preview has no room for the key. */
    EvidenceLayer evidence() {
        return new EvidenceLayer(debrief, wording, sheet, new MapKey(debrief, wording), force -> true);
    }

    Circle dot(Xy at, double radius, @Nullable Integer force) {
        Circle dot = new Circle(at, radius);
        sheet.solid(dot.shape(), colourOf(force));
        return dot;
    }

    /** A cross where the victim was. */
    void loss(Kill kill, double strength) {
        double reach = 2.5;
        if (kill.at() != null && sheet.frame().shows(sheet.frame().at(kill.at()), reach)) {
            Xy at = sheet.frame().at(kill.at());
            sheet.cross(at, reach, faded(paleColourOf(kill.victim().force()), strength));
            sheet.labels().avoid(new Circle(at, reach).shape());
        }
    }

    /** Picked out, with the names of both. */
    void blow(Blow blow) {
        if (blow.at() == null) {
            return;
        }
        Xy at = sheet.frame().at(blow.at());
        Circle source = null;
        if (blow.attacker() != null && blow.from() != null) {
            Xy from = sheet.frame().at(blow.from());
            sheet.cased(Xy.line(from, at), sheet.palette().accent(), 2);
            IntStream.range(0, 40)
                    .forEach(step -> sheet.labels().avoid(new Circle(from.towards(at, step / 40.0), 2).shape()));
            source = dot(from, 5.5, blow.attacker().force());
            sheet.labels().keepOff(source.shape());
        }
        if (blow.isFatal()) {
            sheet.cross(at, 5.5, paleColourOf(blow.victim().force()));
        } else {
            dot(at, 5.5, blow.victim().force());
        }
        name(Blow.nameOf(blow.victim(), wording), ring(at, 11), blow.victim().force());
        if (source != null && blow.attacker() != null) {
            name(Blow.nameOf(blow.attacker(), wording), source, blow.attacker().force());
        }
    }

    Circle ring(Xy at, double radius) {
        Circle ring = new Circle(at, radius);
        sheet.cased(ring.shape(), sheet.palette().accent(), 1.75);
        sheet.labels().keepOff(ring.shape());
        return ring;
    }

    void name(String name, Circle beside, @Nullable Integer force) {
        if (!name.isBlank()) {
            sheet.labels()
                    .plate(
                            Labels.shortened(name),
                            colourOf(force),
                            List.of(beside, new Circle(beside.at(), 3 * beside.radius())));
        }
    }

    /** Solid on foot, and dashed where they rode or flew. */
    void leg(SquadStory.Leg leg, int force) {
        Path2D way = Xy.line(leg.points().stream()
                .map(point -> sheet.frame().at(point.east(), point.north()))
                .toList());
        if (leg.travel() == SquadStory.Travel.FOOT) {
            sheet.cased(way, paleColourOf(force), 2.75);
        } else {
            sheet.cased(way, paleColourOf(force), 2, 5, 6);
        }
    }

    private Color colourOf(@Nullable Integer force) {
        return sheet.palette()
                .legible(force == null ? "" : debrief.sides().get(force).colour());
    }

    private Color paleColourOf(@Nullable Integer force) {
        return sheet.palette()
                .legibleText(force == null ? "" : debrief.sides().get(force).colour());
    }
}
