package org.hotwash.privacy;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Escapes;

/**
 * The anonymised players, as salted hashes. It can recognise a name or a UID, and cannot give one back.
 *
 * @param ids of their UIDs, and of their names exactly as they were
 * @param spellings of their names as text may have them
 * @param lengths of those names, which saves hashing every stretch of a text
 */
public record Blocklist(String salt, Set<String> ids, Set<String> spellings, Set<Integer> lengths) {
    public static final Blocklist EMPTY = new Blocklist("", Set.of(), Set.of(), Set.of());

    private static final int ID_BYTES = 8;
    private static final Pattern COMMON_WORD = Pattern.compile("\\p{L}{1,6}|\\d{1,6}");
    private static final Pattern CLAN_TAG =
            Pattern.compile("^\\s*[\\[({][^\\])}]*[\\])}]|[\\[({][^\\[({]*[\\])}]\\s*$");

    public boolean isEmpty() {
        return ids.isEmpty();
    }

    /** The UID may be empty. */
    public String idOf(String name, String uid) {
        return idOf(name, uid, ids::contains);
    }

    /**
     * The first release left an OCAP file's {@link Escapes} in names. Whoever an admin has decided on under such a name
     * keeps the id that it gave them.
     */
    public String idOf(String name, String uid, Predicate<String> isDecidedOn) {
        if (uid.isEmpty() && name.contains("\"")) {
            String earlier = hash("name " + Escapes.redo(name));
            if (isDecidedOn.test(earlier)) {
                return earlier;
            }
        }
        return hash(uid.isEmpty() ? "name " + name : "uid " + uid);
    }

    public String spellingOf(String name) {
        return hash("text " + (mayBeCommonWord(name) ? name : fold(name)));
    }

    /** The name, and what is left of it without a clan's tag, as in {@code [1st] Able}. */
    public static Set<String> formsOf(String name) {
        Set<String> forms = new LinkedHashSet<>(
                List.of(name.strip(), CLAN_TAG.matcher(name).replaceAll("").strip()));
        forms.remove("");
        return forms;
    }

    public boolean includes(String name, String uid) {
        return ids.contains(idOf(name, uid));
    }

    boolean isName(String text) {
        return lengths.contains(text.length()) && (spellings.contains(spellingOf(text)) || includes(text, ""));
    }

    String hash(String text) {
        return Digests.hex(salt + text, ID_BYTES);
    }

    /** A player may be called Will or Hunter, and so may much else. */
    static boolean mayBeCommonWord(String name) {
        return COMMON_WORD.matcher(name).matches();
    }

    /** Of the same length, without letter case, and with a file name's underscores as spaces. */
    static String fold(String text) {
        char[] folded = text.toCharArray();
        for (int at = 0; at < folded.length; at++) {
            folded[at] = folded[at] == '_' ? ' ' : Character.toLowerCase(Character.toUpperCase(folded[at]));
        }
        return new String(folded);
    }
}
