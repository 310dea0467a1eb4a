package org.hotwash.simulator;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Life;
import org.jspecify.annotations.Nullable;

/** Now and then a player loses the connection, and the AI has his soldier until he is back; or he changes squads. */
final class PlayerChanges {
    private static final double SECONDS_BETWEEN = 1200;
    private static final double LONGEST_WALK = 400;

    private record Absence(Persona person, Squad squad, double until) {}

    private final Battlefield field;
    private final ChatLines chat;
    private double disconnectDue;
    private double transferDue;
    private @Nullable Absence absence;

    PlayerChanges(Battlefield field, ChatLines chat) {
        this.field = field;
        this.chat = chat;
        double span = field.stagingSpan();
        disconnectDue = span * field.dice.between(0.15, 0.4);
        transferDue = span * field.dice.between(0.3, 0.5);
    }

    void step() {
        if (absence != null) {
            reconnectWhenDue(absence);
        } else if (field.now() >= disconnectDue && field.now() < 0.75 * field.duration) {
            disconnectSomeone(field.dice.oneOf(field.squads));
        } else if (field.now() >= transferDue) {
            tradeRiflemen(field.dice.oneOf(field.squads));
        }
    }

    private void disconnectSomeone(Squad squad) {
        Soldier soldier = field.dice.oneOf(squad.members);
        if (soldier.played && soldier.isFit()) {
            soldier.played = false;
            field.report(new Detail.Disconnected(soldier.person.name(), soldier.person.uid()));
            absence = new Absence(soldier.person, squad, field.now() + Math.min(110, field.duration / 5));
            disconnectDue = field.now() + SECONDS_BETWEEN;
        }
    }

    private void reconnectWhenDue(Absence away) {
        for (Soldier soldier : away.squad().members) {
            if (field.now() >= away.until() && soldier.person.equals(away.person()) && soldier.life != Life.DEAD) {
                soldier.played = true;
                field.report(new Detail.Connected(soldier.person.name(), soldier.person.uid()));
                chat.say(soldier, "group", "Back. Game crashed, what did I miss?");
                absence = null;
            }
        }
    }

    /** One goes each way, so that no squad outgrows its truck. */
    private void tradeRiflemen(Squad squad) {
        Optional<Soldier> leaving = idleRiflemanOf(squad);
        if (leaving.isEmpty()) {
            return;
        }
        field.squadsOf(squad.army).stream()
                .filter(other -> !other.equals(squad) && other.anchor.distanceTo(squad.anchor) < LONGEST_WALK)
                .flatMap(other -> idleRiflemanOf(other).stream())
                .min(Comparator.comparingDouble(other -> other.position.distanceTo(squad.anchor)))
                .ifPresent(joining -> trade(leaving.get(), joining));
    }

    private Optional<Soldier> idleRiflemanOf(Squad squad) {
        return squad.members.stream()
                .filter(member -> member.role == SoldierRole.RIFLEMAN && member.isFitOnFoot())
                .filter(member -> squad.travel == Squad.Travel.ON_FOOT && !squad.inContact(field.now()))
                .findFirst();
    }

    private void trade(Soldier first, Soldier second) {
        Group firstGroup = first.group;
        takePlaceOf(first, second.group, second);
        takePlaceOf(second, firstGroup, first);
        chat.say(first, "side", "Swapping over to " + first.group.callsign + ".");
        transferDue = field.now() + SECONDS_BETWEEN;
    }

    private static void takePlaceOf(Soldier newcomer, Group group, Soldier leaver) {
        List<Soldier> members = group.members;
        members.set(members.indexOf(leaver), newcomer);
        newcomer.group = group;
    }
}
