package org.hotwash.recording.ocap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;

/** Tells which of an OCAP file's markers stand for something thrown, launched or placed, and for what. */
public final class ProjectileMarkers {
    public static final String PICTURES = "magIcons/";

    /** The icon of a mine that has no picture. */
    public static final String MINE = "Minefield";

    /** What addons before 2.1 put where a mine has gone off. */
    public static final String DETONATION = "waypoint";

    private static final String MINE_COLOUR = "#D96600";
    private static final Pattern RED = Pattern.compile("#[D-F].0000");
    private static final int LONGEST_READ = 400;

    /** In order, since a smoke grenade is smoke and a rocket may be called a grenade. */
    private static final List<Map.Entry<Pattern, String>> KINDS = List.of(
            words("smoke|дым|rauch|nebel|fumig|\\brdg", "smoke"),
            words("flare|illum|chemlight|strobe|\\bir grenade|осветит|leucht", "flare"),
            words(
                    "\\b(mines?|мина|ied|claymore|satchel|tripwire|c4|(explosive|demolition|demo) (charge|block))\\b",
                    "mine"),
            words(
                    "rocket|missile|ракет|rakete|\\b(r?pg|og|tbg)-?\\d|rshg|maaws|mraws|smaw|titan|pcml|law\\b|m136|\\bat-?4"
                            + "|javelin|stinger|igla|panzerfaust|vorona|\\b(9m|a[gi]m-)\\d|\\btow\\b|hellfire|hydra",
                    "rocket"),
            words("grenade|granate|гранат|\\b(40 ?mm|[u3e]?gl|vog|вог|m203|m320|gp-?\\d\\d)\\b", "grenade"),
            words("shell|mortar|cannon|howitzer|bomb|apfsds|снаряд|\\b(\\d{3}|[6-9]\\d) ?mm", "shell"));

    private static final List<Map.Entry<Pattern, String>> COLOURS = List.of(
            words("\\bred\\b|красн", "#D03030"),
            words("green|зел[её]н", "#30A040"),
            words("blue|син(ий|яя)", "#3060D0"),
            words("yellow|ж[её]лт", "#E0D030"),
            words("orange|оранж", "#E08020"),
            words("purple|violet|фиолет", "#9040C0"),
            words("white|бел(ый|ая)", "#FFFFFF"));

    private ProjectileMarkers() {}

    /** Players can place the icons too, but theirs are for one side, and the mission's have no author. */
    static boolean isProjectile(Detail.Marker marker) {
        return marker.icon().startsWith(PICTURES)
                || (isByAddon(marker, MINE) && (isRed(marker) || marker.colour().equals(MINE_COLOUR)))
                || (isByAddon(marker, "mil_triangle")
                        && isRed(marker)
                        && marker.text().contains(" - "));
    }

    static boolean mayBeDetonation(Detail.Marker marker) {
        return isByAddon(marker, DETONATION) && isRed(marker);
    }

    private static boolean isByAddon(Detail.Marker marker, String icon) {
        return marker.icon().equals(icon)
                && marker.author() != null
                && marker.faction().isEmpty();
    }

    private static boolean isRed(Detail.Marker marker) {
        return RED.matcher(marker.colour()).matches();
    }

    /** The file does not say, so this goes by names. Empty if they give nothing away. */
    static String kindOf(Detail.Marker marker, WeaponTexts.Parts parts) {
        if (marker.icon().equals(MINE)
                || (marker.colour().equals(MINE_COLOUR) && marker.icon().startsWith(PICTURES))) {
            return "mine";
        }
        // Only a hand grenade's label lacks a weapon, and only a vehicle's ammunition lacks a picture.
        boolean isMounted = !parts.mount().isEmpty() || !marker.icon().startsWith(PICTURES);
        return find(KINDS, parts.magazine(), parts.weapon(), marker.icon())
                .map(kind -> isMounted && kind.equals("mine") ? "shell" : kind)
                .orElse(isMounted ? "shell" : parts.magazine().isEmpty() ? "grenade" : "");
    }

    /** Empty if nothing names it. */
    static String colourOf(Detail.Marker marker, String kind) {
        if (!kind.equals("smoke") && !kind.equals("flare")) {
            return "";
        }
        // OCAP2's pictures are all on white markers, but Hotwash's exports give the smoke's colour.
        return marker.icon().startsWith(PICTURES) && !marker.colour().equals("#FFFFFF")
                ? marker.colour()
                : find(COLOURS, marker.text(), marker.icon()).orElse("");
    }

    private static Optional<String> find(List<Map.Entry<Pattern, String>> table, String... texts) {
        return Stream.of(texts)
                .filter(text -> text.length() <= LONGEST_READ)
                .map(text -> text.replace('_', ' '))
                .flatMap(text ->
                        table.stream().filter(row -> row.getKey().matcher(text).find()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static Map.Entry<Pattern, String> words(String pattern, String meaning) {
        return Map.entry(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS), meaning);
    }
}
