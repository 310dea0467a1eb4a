package org.hotwash.review;

/** Why a page is turned away from a room, in words for its viewer. */
final class RoomRefusal extends RuntimeException {
    RoomRefusal(String reason) {
        super(reason, null, false, false);
    }
}
