package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;

/** Finds team kills that came together, or from one shooter, or that were a notable share of a side's dead. */
record FriendlyFire(Battle battle, boolean hideKills) {
    /** A team kill continues an incident this soon after its last, if it is near or has the same shooter. */
    private static final double INCIDENT_SECONDS = 120;

    private static final double INCIDENT_METRES = 150;

    /** For two of one squad. */
    private static final double SQUAD_METRES = 400;

    private static final int BY_ONE_SHOOTER = 3;
    private static final double NOTABLE_SHARE = 0.08;

    /** In a match no longer than this, even one team kill is worth a word. */
    private static final double SHORT_SECONDS = 40 * 60;

    List<FindingDraft> find() {
        List<FindingDraft> found = new ArrayList<>();
        List<SideTally> reviewed = battle.reviewed();
        for (SideTally side : battle.played.roster.sides) {
            List<Casualty> all = battle.deathsOf(side).stream()
                    .filter(death -> death.cause == Cause.FRIENDLY && death.attacker != null)
                    .toList();
            // What players did to their AI allies counts too.
            if (all.isEmpty() || !(reviewed.contains(side) || all.stream().anyMatch(FriendlyFire::isByPlayer))) {
                continue;
            }
            List<List<Casualty>> incidents = incidentsOf(all);
            incidents.stream()
                    .filter(incident -> incident.size() > 1)
                    .forEach(incident -> found.add(incident(side, incident)));
            if (!hideKills) {
                Battle.groupsOf(all.stream(), death -> requireNonNull(death.attacker).person).values().stream()
                        .filter(kills -> kills.size() >= BY_ONE_SHOOTER
                                && incidentsOf(kills).size() > 1)
                        .forEach(kills -> found.add(shooter(side, kills)));
            }
            boolean isShort = battle.played.end - battle.played.idleSeconds() <= SHORT_SECONDS;
            if (isShort && all.size() == 1 && !incidents.isEmpty()) {
                found.add(incident(side, all));
            } else if (isNotable(side, all) ? !incidents.contains(all) : isShort && incidents.size() == all.size()) {
                found.add(share(side, all));
            }
        }
        return found;
    }

    private boolean isNotable(SideTally side, List<Casualty> kills) {
        return kills.size() > 1
                && kills.size() >= NOTABLE_SHARE * battle.deathsOf(side).size();
    }

    private static boolean isByPlayer(Casualty death) {
        return requireNonNull(death.attacker).person != null;
    }

    private static List<List<Casualty>> incidentsOf(List<Casualty> kills) {
        List<List<Casualty>> incidents = new ArrayList<>();
        List<List<Casualty>> open = new ArrayList<>();
        for (Casualty kill : kills) {
            if (kill.at == null) {
                continue;
            }
            open.removeIf(incident -> kill.seconds - incident.get(incident.size() - 1).seconds > INCIDENT_SECONDS);
            open.stream()
                    .filter(incident -> continues(incident.get(incident.size() - 1), kill))
                    .findFirst()
                    .orElseGet(() -> {
                        incidents.add(new ArrayList<>());
                        open.add(incidents.get(incidents.size() - 1));
                        return open.get(open.size() - 1);
                    })
                    .add(kill);
        }
        return incidents;
    }

    private static boolean continues(Casualty last, Casualty kill) {
        boolean oneSquad = kill.victim.squad != null && kill.victim.squad.equals(last.victim.squad);
        return kill.isNear(last, oneSquad ? SQUAD_METRES : INCIDENT_METRES)
                || Objects.equals(kill.attacker, last.attacker);
    }

    private FindingDraft incident(SideTally side, List<Casualty> kills) {
        FindingDraft draft = draftOf(side, kills);
        draft.weight *= 2;
        Assignment first = requireNonNull(kills.get(0).attacker);
        boolean named = !hideKills && kills.stream().allMatch(kill -> first.equals(kill.attacker));
        draft.title = Message.of("finding.friendly.title", "side", side.name);
        draft.summary = Message.of("finding.friendly.incident", "squads", draft.victims())
                .with("deaths", kills.size())
                .with("named", String.valueOf(named))
                .with("name", named ? first.profile.name() : "")
                .with("pace", draft.pace())
                .with("place", draft.locate(battle.gazetteer).phrase());
        if (isNotable(side, kills) && kills.size() == Casualty.teamKillsAmong(battle.deathsOf(side))) {
            draft.summary = Phrases.paragraph(List.of(draft.summary, share(side, kills).summary));
        }
        kills.stream()
                .filter(kill -> kill.from != null)
                .limit(3)
                .forEach(kill ->
                        draft.marks.add(FindingDraft.measure(requireNonNull(kill.from), requireNonNull(kill.at))));
        return draft;
    }

    private FindingDraft shooter(SideTally side, List<Casualty> kills) {
        FindingDraft draft = draftOf(side, kills);
        draft.weight *= 1.5;
        String name =
                requireNonNull(requireNonNull(kills.get(0).attacker).person).name();
        draft.title = Message.of("finding.friendly.shooterTitle", "side", side.name);
        draft.summary = Message.of("finding.friendly.shooter", "name", name)
                .with("side", side.name)
                .with("deaths", kills.size())
                .with("pace", draft.pace());
        return draft;
    }

    private FindingDraft share(SideTally side, List<Casualty> kills) {
        FindingDraft draft = draftOf(side, kills);
        draft.weight = 4
                * Math.sqrt(draft.weight)
                * Math.min(
                        1.5,
                        Math.sqrt(10.0 * kills.size() / battle.deathsOf(side).size()));
        draft.isTotal = true;
        draft.title =
                Message.of("finding.friendly.shareTitle", "side", side.name).with("deaths", kills.size());
        draft.summary = Message.of("finding.friendly.share", "side", side.name)
                .with("deaths", kills.size())
                .with("dead", battle.deathsOf(side).size())
                .with("by", culpritsOf(side, kills));
        return draft;
    }

    private FindingDraft draftOf(SideTally side, List<Casualty> kills) {
        FindingDraft draft = new FindingDraft(Finding.Kind.FRIENDLY_FIRE, side, kills);
        draft.weight = kills.stream()
                .mapToDouble(kill -> battle.weightOf(kill.victim.person != null || isByPlayer(kill)))
                .sum();
        return draft;
    }

    private static String culpritsOf(SideTally side, List<Casualty> kills) {
        long own = kills.stream()
                .filter(kill -> side.equals(requireNonNull(kill.attacker).side))
                .count();
        return own == kills.size() ? "side" : own == 0 ? "allies" : "both";
    }
}
