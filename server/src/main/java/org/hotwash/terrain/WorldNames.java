package org.hotwash.terrain;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells from their names whether two worlds are the same ground. Names are slugs. */
public final class WorldNames {
    /** The closest first. All but the last are the same ground. */
    public enum Likeness {
        SAME,
        /** Brought to another game or into a pack, as {@code napf_a3} or {@code cup_chernarus_a3}. */
        PORTED,
        /** In another season, as {@code tem_chamw} or {@code chernarus_summer}. */
        SEASONAL,
        SIMILAR
    }

    private static final Pattern PORT = Pattern.compile("^(cup|a3)_|_(a3|arma3|cup)$");

    /** A bare letter counts only after a stem that is too long for chance. */
    private static final Pattern SEASON =
            Pattern.compile("(?<=...)_?(winter|summer|autumn|spring|snow)$|(?<=...)_[ws]$|(?<=.{5})w$");

    private static final int SHORTEST_WORD = 4;

    private static final Set<String> REFORGERS_OWN = Set.of("everon", "arland", "kolguyev");

    private WorldNames() {}

    /** Both games have a Takistan, and an imported recording seldom says which game it is of. The likelier is first. */
    public static List<String> gamesOf(String world, String game) {
        if (!game.isEmpty()) {
            return List.of(game);
        }
        return REFORGERS_OWN.contains(world) ? List.of("reforger", "arma3") : List.of("arma3", "reforger");
    }

    /** Those of the other names that are the same ground, the closest first. */
    public static Stream<String> sameGround(String world, Stream<String> others) {
        String ground = letters(stem(world));
        // The first test is the quick one.
        return others.filter(other ->
                        letters(other).contains(ground) && letters(stem(other)).equals(ground))
                .filter(other -> !other.equals(world))
                .distinct()
                .sorted(Comparator.comparing(other -> between(world, other).orElseThrow()));
    }

    private static String unported(String name) {
        return PORT.matcher(name).replaceAll("");
    }

    private static String stem(String name) {
        return unported(SEASON.matcher(unported(name)).replaceFirst(""));
    }

    private static String letters(String name) {
        return name.replace("_", "");
    }

    /** Empty if they have nothing in common. */
    public static Optional<Likeness> between(String world, String other) {
        if (world.equals(other)) {
            return Optional.of(Likeness.SAME);
        } else if (letters(unported(world)).equals(letters(unported(other)))) {
            return Optional.of(Likeness.PORTED);
        } else if (letters(stem(world)).equals(letters(stem(other)))) {
            return Optional.of(Likeness.SEASONAL);
        }
        return isSimilar(world, other) ? Optional.of(Likeness.SIMILAR) : Optional.empty();
    }

    /** Whether a word of one begins or ends the other, or is a word of it. An author's short tag is no word. */
    public static boolean isSimilar(String world, String other) {
        return sharesWord(stem(world), stem(other)) || sharesWord(stem(other), stem(world));
    }

    private static boolean sharesWord(String name, String other) {
        return Stream.of(name.split("[_\\d]+", -1))
                .filter(word ->
                        word.length() >= SHORTEST_WORD && !word.matches("islands?|isles?|valley|terrain|river|world"))
                .anyMatch(word -> other.endsWith(word) || ("_" + other).contains("_" + word));
    }

    /** What to ask a host that has no list for. Each costs it a request, so they are few. */
    public static List<String> guesses(String world) {
        String stem = stem(world);
        String bare = stem.replaceFirst("^[a-z0-9]{2,4}_|_?v?\\d+$", "");
        return Stream.of(
                        world,
                        unported(world),
                        unported(world) + "_a3",
                        stem,
                        stem + "w",
                        stem + "_summer",
                        stem + "_winter",
                        bare)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
