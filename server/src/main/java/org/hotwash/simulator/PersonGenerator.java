package org.hotwash.simulator;

import java.util.List;
import org.hotwash.simulator.math.Dice;

/** Makes up the players and the AI. No two players share a name. */
final class PersonGenerator {
    // The awkward names come first, so that even the smallest battle puts them through whatever reads it.
    private static final String QUOTED = "Big \"Mac\"";
    private static final String CYRILLIC = "Медведь";

    private static final List<String> HANDLES = words("""
            Viper Rook Halftrack Moth Tinman Biscuit Nomad Flint Jackdaw Static Dusty Kestrel Mango Ratchet Sparrow
            Gravel Hex Lantern Otter Pylon Quill Rascal Sable Thistle Umber Vandal Wicket Yonder Zephyr Anvil Badger
            Cinder Drifter Ember Fathom Gizmo Harrow Inkwell Juniper Kettle Lynx Marrow Nettle Onyx Pickle Quasar
            Rivet Sprocket Tundra Upshot Vesper Waffle Yeti Zigzag Bramble Cobalt Domino Flapjack Goshawk Hiccup
            Ironside Jinx Krill Lowgear Magpie Noodle Outlaw Pebble Redshift Slate Teapot Woodsmoke""");
    private static final List<String> AMERICAN_AI = words("Baker Hayes Ortiz Reed Walsh Young Price Nash Cole Ward");
    private static final List<String> SOVIET_AI = words("Orlov Belov Zaitsev Popov Lebedev Kozlov Titov Gusev Frolov");
    private static final String INITIALS = "ABDEGIKLMNPRSTV";

    private final Dice dice;
    private final int firstHandle;
    private int handlesTaken;
    private int aiCount;

    PersonGenerator(Dice dice) {
        this.dice = dice;
        firstHandle = dice.below(HANDLES.size());
    }

    Persona firstPlayerOf(Army army) {
        return new Persona(army == Army.US ? QUOTED : CYRILLIC, dice.uid());
    }

    Persona player() {
        int lap = handlesTaken / HANDLES.size();
        String handle = HANDLES.get((firstHandle + handlesTaken++) % HANDLES.size());
        return new Persona(lap == 0 ? handle : handle + (lap + 1), dice.uid());
    }

    Persona ai(Army army) {
        List<String> surnames = army == Army.US ? AMERICAN_AI : SOVIET_AI;
        int index = aiCount++;
        char initial = INITIALS.charAt((index + index / surnames.size()) % INITIALS.length());
        return new Persona(initial + ". " + surnames.get(index % surnames.size()), "");
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }
}
