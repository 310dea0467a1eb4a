package org.hotwash.review;

import org.jspecify.annotations.Nullable;

/** One page in a room. The room's lock guards it. */
final class Member {
    final Outlet outlet;
    /** Shared by every page of one browser, and kept over a reload. */
    final String mark;

    final boolean host;
    final int id;
    Sight sight;
    String name;
    /** As last told, so that it is told again only when it changes. */
    Told.@Nullable Seat seat;

    Member(int id, Outlet outlet, String mark, boolean host, Sight sight, String name) {
        this.id = id;
        this.outlet = outlet;
        this.mark = mark;
        this.host = host;
        this.sight = sight;
        this.name = name;
    }

    Told.Person person() {
        return new Told.Person(id, name.isBlank() ? "Guest " + id : name.strip());
    }
}
