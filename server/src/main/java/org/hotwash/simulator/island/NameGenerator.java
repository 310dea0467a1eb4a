package org.hotwash.simulator.island;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.simulator.math.Dice;

/** Made-up names in the manner of the Channel Islands, none given twice. */
final class NameGenerator {
    private static final List<String> STARTS = List.of(
            "Bel", "Cor", "Gran", "Mor", "Ver", "Tor", "Lan", "Ros", "Quer", "Mar", "Fer", "Sor", "Bré", "Cler", "Dur",
            "Har", "Plé", "Val", "Ker", "Aube");
    private static final List<String> ENDS = List.of(
            "ville", "mont", "val", "court", "nay", "vaux", "lac", "teval", "mesnil", "bec", "fleur", "tot", "lières",
            "gny", "sey", "mare", "champ", "rive", "don", "quet");

    private final Dice dice;
    private final Set<String> given = new HashSet<>();

    NameGenerator(Dice dice) {
        this.dice = dice;
    }

    String village() {
        String name = word();
        while (!given.add(name)) {
            // A very large island would run out of single words.
            name = given.size() < STARTS.size() * ENDS.size() / 2 ? word() : word() + "-" + word();
        }
        return name;
    }

    /** The name of a natural feature, in one of these forms. */
    String like(String... forms) {
        return dice.oneOf(List.of(forms)).replace("*", village());
    }

    private String word() {
        return dice.oneOf(STARTS) + dice.oneOf(ENDS);
    }
}
