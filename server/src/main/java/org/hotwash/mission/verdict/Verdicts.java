package org.hotwash.mission.verdict;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Faction;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;

/**
 * The one account of a recording that every screen and export shows. These records are also its JSON. It names entities
 * by id only, so it holds no person's name.
 *
 * @param forces in order of side
 * @param relations between all pairs of factions that have units, in order of time
 * @param entities in order of id. One that is not listed is the AI, or a vehicle, exactly as it was reported.
 * @param losses in order of time, with those that count for nothing
 */
public record Verdicts(
        int rules,
        Heights heights,
        List<Force> forces,
        List<Relation> relations,
        List<Casting> entities,
        List<Loss> losses) {
    /** Raise it with each change that can alter a verdict, so that the library and the history are worked out again. */
    public static final int RULES = 1;

    /** What the third number of a position is measured from. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Heights {
        SEA,
        GROUND,
        /** The source gave none, so all are 0. */
        NONE
    }

    /**
     * The factions of one side that are never hostile to each other. It is what the tables call a side.
     *
     * @param name empty for the side's usual name
     * @param colour {@code #RRGGBB}
     */
    public record Force(Side side, String name, String colour, List<String> factions) {}

    /** Who an entity is, from frame to frame. Its first spell also covers the frames before it. */
    public record Casting(int id, List<Spell> spells) {}

    /** More can be added to the evidence afterwards. The entities are all that the evidence has met. */
    public static Verdicts of(Evidence evidence, MissionInfo mission, List<Entity> entities, Corrections corrections) {
        evidence.settle();
        Cast cast = new Cast(evidence.traces, mission, entities);
        People.identify(cast, evidence);
        MissionSpan span = new MissionSpan(evidence, cast);
        List<Relation> found = new RelationFinder(evidence, mission, cast).find(corrections);
        Relations relations = new Relations(mission, found);
        Civilians civilians = Civilians.of(mission, cast, relations);
        return new Verdicts(
                RULES,
                evidence.heights(),
                forcesOf(mission, cast.factions(), relations, corrections),
                found,
                cast.all().stream()
                        .flatMap(stints -> castingOf(stints, civilians).stream())
                        .toList(),
                new Judge(evidence, mission, cast, span, relations, civilians, corrections).losses());
    }

    static List<Spell> asReported(Entity entity) {
        List<Spell> spells = new ArrayList<>();
        for (Entity.Change change : entity.profiles()) {
            Profile is = change.profile();
            spells.add(new Spell(change.frame(), spells.size(), is.faction(), is.group(), null, false, null));
        }
        return spells;
    }

    private static Optional<Casting> castingOf(List<Stint> stints, Civilians civilians) {
        List<Spell> spells = new ArrayList<>();
        for (Stint is : stints) {
            Spell spell = new Spell(
                    is.frame,
                    is.profile,
                    is.faction,
                    is.group,
                    is.nobody == null ? is.person : null,
                    civilians.includes(is),
                    is.nobody);
            if (spells.isEmpty() || !spell.continues(spells.get(spells.size() - 1))) {
                spells.add(spell);
            }
        }
        Entity entity = stints.get(0).entity;
        boolean usual = spells.equals(asReported(entity))
                && entity.profiles().stream()
                        .noneMatch(change -> change.profile().player());
        return usual ? Optional.empty() : Optional.of(new Casting(entity.id(), spells));
    }

    private static List<Force> forcesOf(
            MissionInfo mission, List<String> factions, Relations relations, Corrections corrections) {
        List<List<String>> groups = new ArrayList<>();
        for (String faction : factions) {
            List<String> group = groups.stream()
                    .filter(members -> mission.sideOf(members.get(0)) == mission.sideOf(faction)
                            && members.stream()
                                    .limit(Relations.MOST_FACTIONS)
                                    .noneMatch(member -> relations.ever(false, member, faction)))
                    .findFirst()
                    .orElseGet(ArrayList::new);
            if (group.isEmpty()) {
                groups.add(group);
            }
            group.add(faction);
        }
        return groups.stream()
                .map(members -> forceOf(mission, members, corrections))
                .toList();
    }

    private static Force forceOf(MissionInfo mission, List<String> members, Corrections corrections) {
        Side side = mission.sideOf(members.get(0));
        Map<String, Faction> declared = new HashMap<>();
        mission.factions().forEach(faction -> declared.putIfAbsent(faction.key(), faction));
        List<Faction> factions = members.stream()
                .map(key -> declared.getOrDefault(key, new Faction(key, "", "", side)))
                .toList();
        return new Force(
                side,
                factions.stream()
                        .map(faction -> corrections.sideNames().getOrDefault(faction.key(), faction.name()))
                        .filter(name -> !name.isBlank())
                        .distinct()
                        .collect(Collectors.joining(" / ")),
                factions.stream()
                        .map(Faction::colour)
                        .filter(colour -> colour.matches("#\\p{XDigit}{6}"))
                        .findFirst()
                        .orElse(side.colour()),
                members);
    }
}
