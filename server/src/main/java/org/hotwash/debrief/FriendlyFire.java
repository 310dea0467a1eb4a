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
            boolean notable =
                    all.size() >= NOTABLE_SHARE * battle.deathsOf(side).size();
            if (all.size() == 1 && all.get(0).at != null && isShort) {
                found.add(incident(side, all));
            } else if (all.size() > 1 && (notable || (isShort && all.size() == 2)) && !incidents.contains(all)) {
                found.add(share(side, all));
            }
        }
        return found;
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
        return kill.isNear(last, INCIDENT_METRES) || Objects.equals(kill.attacker, last.attacker);
    }

    private FindingDraft incident(SideTally side, List<Casualty> kills) {
        FindingDraft draft = draftOf(side, kills);
        draft.weight *= 2;
        Assignment first = requireNonNull(kills.get(0).attacker);
        boolean oneShooter = kills.stream().allMatch(kill -> first.equals(kill.attacker));
        draft.title = Message.of("finding.friendly.title", "side", side.name);
        draft.summary = Message.of("finding.friendly.incident", "squads", draft.victims())
                .with("deaths", kills.size())
                .with("by", culpritsOf(side, kills))
                .with("pace", kills.size() == 1 ? "" : draft.pace())
                .with("place", draft.locate(battle.gazetteer).phrase());
        if (oneShooter && !hideKills) {
            draft.summary = Phrases.paragraph(List.of(
                    draft.summary,
                    Phrases.withRange(
                            Message.of("finding.friendly.firedBy", "name", first.profile.name()),
                            kills.size() == 1 ? kills.get(0).range : null)));
        }
        kills.stream()
                .filter(kill -> kill.from != null)
                .limit(3)
                .forEach(kill -> draft.measure(requireNonNull(kill.from), requireNonNull(kill.at)));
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
