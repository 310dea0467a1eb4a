package org.hotwash.review;

import org.jspecify.annotations.Nullable;

/** One page in a room. The room's lock guards it. */
final class RoomMember {
    final SendQueue sendQueue;
    /** Shared by every page of one browser, and kept over a reload. */
    final String mark;

    final boolean host;
    final int id;
    ViewerRights rights;
    String name;
    /** As last told, so that it is told again only when it changes. */
    ServerMessage.@Nullable Seat seat;

    RoomMember(int id, SendQueue sendQueue, String mark, boolean host, ViewerRights rights, String name) {
        this.id = id;
        this.sendQueue = sendQueue;
        this.mark = mark;
        this.host = host;
        this.rights = rights;
        this.name = name;
    }

    ServerMessage.Person person() {
        return new ServerMessage.Person(id, name.isBlank() ? "Guest " + id : name.strip());
    }
}
