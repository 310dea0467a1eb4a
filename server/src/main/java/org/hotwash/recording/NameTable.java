package org.hotwash.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every name in a package, which all else refers to by index, so that a name can be rewritten in one place.
 *
 * <p>Names that share a UID share a person number. The UIDs lie in a private entry; where that was withheld, each
 * person gets a stand-in UID, so that their lives stay linked.
 */
final class NameTable {
    static final String NAMES_ENTRY = "names.json.gz";
    static final String UIDS_ENTRY = "private/uids.json.gz";

    static final String WITHHELD_UID = "withheld-";

    /** As stored. The person is an index into the UIDs. */
    record Name(String name, @Nullable Integer person) {}

    private final List<Name> names = new ArrayList<>();
    private final List<String> uids = new ArrayList<>();
    private final Map<Name, Integer> nameIndex = new HashMap<>();
    private final Map<String, Integer> uidIndex = new HashMap<>();

    static NameTable of(List<Name> names, List<String> uids) {
        NameTable table = new NameTable();
        table.names.addAll(names);
        table.uids.addAll(uids);
        return table;
    }

    int indexOf(String name, String uid) {
        if (nameIndex.isEmpty()) {
            indexStoredNames();
        }
        Integer person = uid.isEmpty() ? null : uidIndex.computeIfAbsent(uid, added -> append(uids, added));
        return nameIndex.computeIfAbsent(new Name(name, person), added -> append(names, added));
    }

    private void indexStoredNames() {
        for (int index = 0; index < names.size(); index++) {
            Name name = names.get(index);
            nameIndex.putIfAbsent(name, index);
            if (name.person() != null) {
                uidIndex.putIfAbsent(uid(index), name.person());
            }
        }
    }

    private static <T> int append(List<T> list, T value) {
        list.add(value);
        return list.size() - 1;
    }

    String name(int index) {
        return entry(index).name();
    }

    String uid(int index) {
        Integer person = entry(index).person();
        if (person == null) {
            return "";
        }
        return person < uids.size() ? uids.get(person) : WITHHELD_UID + person;
    }

    private Name entry(int index) {
        if (index < 0 || index >= names.size()) {
            throw new IllegalArgumentException("name " + index + " is not among the " + names.size() + " names");
        }
        return names.get(index);
    }

    List<Name> names() {
        return names;
    }

    List<String> uids() {
        return uids;
    }
}
