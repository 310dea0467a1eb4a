package org.hotwash.terrain.imagery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A folder whose content is given to it: part of a zip, or the empty one that an upload lies in. */
final class ListedFolder implements SourceFolder {
    private final String name;
    private final @Nullable ListedFolder parent;
    private final Map<String, ListedFolder> folders = new TreeMap<>();
    private final Map<String, Item> items = new TreeMap<>();

    ListedFolder(String name, @Nullable ListedFolder parent) {
        this.name = name;
        this.parent = parent;
    }

    boolean hasChild(String childName) {
        return folders.containsKey(childName);
    }

    /** It is added if it is not there. */
    ListedFolder child(String childName) {
        return folders.computeIfAbsent(childName, absent -> new ListedFolder(childName, this));
    }

    void add(Item item) {
        items.put(item.name(), item);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<SourceFolder> parent() {
        return Optional.ofNullable(parent);
    }

    @Override
    public List<SourceFolder> folders() {
        return List.copyOf(folders.values());
    }

    @Override
    public List<Item> items() {
        return List.copyOf(items.values());
    }
}
