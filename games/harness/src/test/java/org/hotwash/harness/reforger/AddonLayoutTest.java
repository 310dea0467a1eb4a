package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.antlr.v4.runtime.Token;
import org.hotwash.harness.enforce.Source;
import org.junit.jupiter.api.Test;

/** The language has no imports, so nothing else shows which of the addon's files depend on each other. */
class AddonLayoutTest {
    private static String file(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/'));
    }

    @Test
    void noFilesFormACycle() {
        assertThat(cycles(Addon.sources(), AddonLayoutTest::file)).isEmpty();
    }

    @Test
    void noFoldersFormACycle() {
        assertThat(cycles(Addon.sources(), AddonLayoutTest::folder)).isEmpty();
    }

    @Test
    void aCallFromTheFeedToTheRecorderIsNoticed() {
        List<Source> planted = Addon.sourcesWith("Hotwash_Session.c", "m_iSequence++;", "Hotwash_Loader.Addon();");

        assertThat(cycles(planted, AddonLayoutTest::file)).containsKeys("Hotwash_Session.c", "Hotwash_Recorder.c");
        assertThat(cycles(planted, AddonLayoutTest::folder)).containsKey("Scripts/Game/Hotwash/Feed");
    }

    /** What each part uses, once those that use nothing or that nothing uses have been taken away in turn. */
    private static Map<String, Set<String>> cycles(List<Source> sources, UnaryOperator<String> partOf) {
        Map<String, Set<String>> uses = uses(sources, partOf);
        int before;
        do {
            before = uses.size();
            uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()));
            uses.keySet().removeIf(part -> uses.values().stream().noneMatch(used -> used.contains(part)));
        } while (uses.size() < before);
        uses.values().forEach(used -> used.retainAll(uses.keySet()));
        return uses;
    }

    private static Map<String, Set<String>> uses(List<Source> sources, UnaryOperator<String> partOf) {
        Map<String, String> homes = new HashMap<>();
        for (Source source : sources) {
            List<String> words = source.tokens().stream().map(Token::getText).toList();
            for (int i = 0; i < words.size(); i++) {
                // A modded class belongs to the game.
                if (words.get(i).matches("class|enum")
                        && (i == 0 || !words.get(i - 1).equals("modded"))) {
                    homes.put(words.get(i + 1), partOf.apply(source.path()));
                }
            }
        }
        Map<String, Set<String>> uses = new TreeMap<>();
        for (Source source : sources) {
            String part = partOf.apply(source.path());
            Set<String> used = uses.computeIfAbsent(part, name -> new TreeSet<>());
            source.tokens().forEach(token -> used.add(homes.getOrDefault(token.getText(), part)));
            used.remove(part);
        }
        return uses;
    }
}
