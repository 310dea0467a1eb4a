package org.hotwash.review;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.terrain.PlaceName;

/**
 * All that has been drawn on a recording and written about it. As JSON it is what the player reads from the notes route.
 *
 * @param drawings from the bottom up
 * @param bookmarks in order of time
 */
public record Notes(List<Drawing> drawings, List<Bookmark> bookmarks, List<NamedPlace> places) {
    public static final Notes NONE = new Notes(List.of(), List.of(), List.of());

    public Notes {
        drawings = List.copyOf(drawings);
        places = List.copyOf(places);
        bookmarks = bookmarks.stream()
                .sorted(Comparator.comparingLong(Bookmark::ms))
                .toList();
    }

    /** As the debrief takes them. */
    public List<PlaceName> placeNames() {
        return places.stream().map(NamedPlace::asPlaceName).toList();
    }

    Optional<Note> find(String id) {
        return all().filter(note -> note.id().equals(id)).findFirst();
    }

    /** In place of any note with the same id. */
    Notes with(Note note) {
        return of(Stream.concat(without(note.id()).all(), Stream.of(note)).toList());
    }

    /** With those of the others whose ids are not taken. */
    Notes over(Notes others) {
        Set<String> ids = new HashSet<>();
        return of(Stream.concat(all(), others.all())
                .filter(note -> ids.add(note.id()))
                .toList());
    }

    Notes without(String id) {
        return of(all().filter(note -> !note.id().equals(id)).toList());
    }

    private Stream<Note> all() {
        return Stream.of(drawings, bookmarks, places).flatMap(List::stream);
    }

    private static Notes of(List<Note> notes) {
        return new Notes(only(Drawing.class, notes), only(Bookmark.class, notes), only(NamedPlace.class, notes));
    }

    private static <T> List<T> only(Class<T> kind, List<Note> notes) {
        return notes.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
