package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.simulator.math.Point;

/** What the players type. Routine reports are rationed, so a large battle is no chattier than a small one. */
final class ChatLines {
    private static final double SECONDS_BETWEEN_REPORTS = 75;
    private static final List<String> COMPASS =
            List.of("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
    private static final List<String> CONTACT_CALLS = List.of("Contact", "Infantry", "Movement to the");

    private final Battlefield field;
    private double nextReport;

    ChatLines(Battlefield field) {
        this.field = field;
    }

    void say(Soldier speaker, String channel, String text) {
        if (speaker.played) {
            field.report(new Detail.Chat(speaker.person.name(), speaker.person.uid(), channel, text));
        }
    }

    /** Has the most senior player among these squads tell his side, if there is one. */
    void announce(List<Squad> squads, String text) {
        squads.stream()
                .flatMap(squad -> squad.spokesman().stream())
                .findFirst()
                .ifPresent(speaker -> say(speaker, "side", text));
    }

    void reportContact(Squad squad, Point enemy) {
        if (field.now() < nextReport) {
            return;
        }
        squad.spokesman().ifPresent(speaker -> {
            nextReport = field.now() + SECONDS_BETWEEN_REPORTS;
            String direction = COMPASS.get(Math.floorMod(Math.round(squad.anchor.bearingTo(enemy) / 45), 8));
            double guess = squad.anchor.distanceTo(enemy) * field.dice.between(0.7, 1.25);
            long range = Math.max(1, Math.round(guess / 50)) * 50;
            say(speaker, "group", field.dice.oneOf(CONTACT_CALLS) + " " + direction + ", " + range + " m!");
        });
    }
}
