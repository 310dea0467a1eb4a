package org.hotwash.debrief;

import java.util.List;

/** Puts each squad's route and contacts together. */
final class SquadStories {
    /** Squads are looked at every few seconds, and in a long mission no more often than this. */
    private static final int MOST_LOOKS = 1_200;

    private static final int FINEST_SECONDS = 5;

    private SquadStories() {}

    /** In the order of {@link Debrief#squads()}. */
    static List<SquadStory> of(RecordingPass played, Tally.Evidence known, boolean hideKills) {
        Forces roster = played.roster;
        int step = Math.max(FINEST_SECONDS, (int) Math.ceil((played.end - played.start) / MOST_LOOKS));
        List<SquadRoute> routes = roster.squads.stream()
                .map(squad -> new SquadRoute(step, played.idleSeconds()))
                .toList();
        List<SquadContacts> contacts = roster.squads.stream()
                .map(squad -> new SquadContacts(squad, known, hideKills))
                .toList();

        double lastRow = 0;
        for (TrackedEntity unit : roster.actors()) {
            lastRow = Math.max(lastRow, unit.seenAt);
            SquadRoute.enlist(unit.trail, routes);
        }
        for (Contact contact : played.combat.contacts) {
            for (Assignment party : List.of(contact.attacker(), contact.target())) {
                if (party.squad != null) {
                    contacts.get(party.squad.index).add(contact);
                }
            }
        }
        for (Casualty death : played.combat.casualties) {
            if (death.isDeath() && death.victim.squad != null) {
                contacts.get(death.victim.squad.index).addDeath(death);
            }
            if (death.isDeath() && death.isHostile() && death.attacker != null && death.attacker.squad != null) {
                contacts.get(death.attacker.squad.index).addKill(death);
            }
        }

        int last = (int) lastRow;
        return roster.squads.stream()
                .map(squad -> {
                    SquadRoute route = routes.get(squad.index);
                    route.follow(last);
                    List<SquadStory.Leg> legs = route.legs();
                    List<GroundPoint> spots = legs.stream()
                            .flatMap(leg -> leg.points().stream())
                            .map(SquadStory.Waypoint::spot)
                            .toList();
                    return new SquadStory(
                            squad.name,
                            squad.side.row(),
                            spots.isEmpty() ? null : Gazetteer.boxOf(spots),
                            legs,
                            route.strength(),
                            contacts.get(squad.index).encounters(),
                            contacts.get(squad.index).rose(),
                            null);
                })
                .toList();
    }
}
