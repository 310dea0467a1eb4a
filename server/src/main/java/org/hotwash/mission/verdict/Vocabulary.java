package org.hotwash.mission.verdict;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.hotwash.mission.Profile;

/** What the games' and mods' names for things give away, where a recording says it in no other way. */
public final class Vocabulary {
    private static final Pattern PARACHUTE = words("parachute|ejection seat|парашют|катапульт");
    private static final Pattern DRONE = words(
            "\\b(u[ac]{1,2}v|ugv|fpv|drone|mavic|[mr]q-\\d+\\w?|ar-2 darter|al-6 pelican|k40 ababil|бпла|дрон)\\b");
    private static final Pattern MINE = words(
            "\\b(mines?|ied|claymore|satchel|tripwire|(demo|explosive|demolition) (charge|block)|(tm|pmn|mon|ozm)-\\d+\\w?|мина|фугас)\\b");
    private static final Pattern LAUNCHER =
            words("rpg|rshg|m136|at-?4|m72|law\\b|javelin|titan|maaws|smaw|pcml|apilas|panzerfaust|gustaf"
                    + "|heat|hedp|rocket|missile|launcher|stinger|igla|strela|рпг");
    private static final Pattern INDIRECT =
            words("mortar|howitzer|artillery|\\b(m252|2b14|m119\\w*|d-30\\w?|bombs?|gbu-\\d+|мином[её]т|гаубица)\\b");

    /** Not the launchers under rifles, which are part of the rifles' names. */
    private static final Pattern EXPLOSIVE =
            words("grenade|\\b(frag|he|shell|m67|rgd-5|rgo|rgn|vog-\\d+\\w?|граната)\\b");

    private static final Pattern GUN =
            words("\\b(dshkm?|m2|m240|pkm?|nsv|kord|kpv|[hgl]?mg|mk ?19|ags|spg|zu-23|minigun|armed)\\b");
    private static final Pattern SPECTATOR_ROLE = words("spectator|virtual ?(zeus|curator|entity)|headless ?client");
    private static final Set<String> SPECTATOR_FACTIONS = Set.of("VIRTUAL", "LOGIC", "SIDELOGIC", "SPEC", "SPECTATOR");
    private static final Set<String> CIVILIAN_FACTIONS = Set.of("CIV", "CIVILIAN");

    /** Arma's sides for a unit without a group, and for one that has killed too many of its own. */
    private static final Set<String> NO_FACTIONS = Set.of("", "UNKNOWN", "EMPTY", "ENEMY");

    private static final Set<String> NO_NAMES = Set.of("", "Error: No unit", "Error: No vehicle");

    private Vocabulary() {}

    public static boolean isParachute(Profile vehicle) {
        return vehicle.role().equals("parachute")
                || PARACHUTE.matcher(vehicle.name()).find();
    }

    static boolean isDrone(Profile vehicle) {
        return DRONE.matcher(vehicle.name()).find();
    }

    static boolean isMine(String weapon) {
        return MINE.matcher(weapon).find();
    }

    static boolean isLauncher(String weapon) {
        return LAUNCHER.matcher(weapon).find();
    }

    /** Whether it kills with no line of sight from whoever used it. */
    public static boolean isUnaimed(String weapon) {
        return isMine(weapon) || INDIRECT.matcher(weapon).find();
    }

    public static boolean explodes(String weapon) {
        return isUnaimed(weapon)
                || isLauncher(weapon)
                || EXPLOSIVE.matcher(weapon).find();
    }

    static boolean hasGun(Profile vehicle) {
        return GUN.matcher(vehicle.name()).find();
    }

    static boolean isSpectator(Profile unit) {
        return SPECTATOR_FACTIONS.contains(upper(unit.faction()))
                || SPECTATOR_ROLE.matcher(unit.role()).find();
    }

    static boolean isCivilian(String faction) {
        return CIVILIAN_FACTIONS.contains(upper(faction));
    }

    static boolean isNoFaction(String faction) {
        return NO_FACTIONS.contains(upper(faction));
    }

    static boolean isNoName(String name) {
        return NO_NAMES.contains(name.strip());
    }

    private static String upper(String key) {
        return key.toUpperCase(Locale.ROOT);
    }

    /** In any case and alphabet. */
    public static Pattern words(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    }
}
