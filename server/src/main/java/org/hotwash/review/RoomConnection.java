package org.hotwash.review;

/** The way to one page in a room. No method may block. */
public interface RoomConnection {
    /** Runs {@code sent} once the message has left, which may be before it returns. */
    void send(String message, Runnable sent);

    /** Hangs up, with a reason, which may be cut short at 120 bytes. The page does not try again. */
    void refuse(String reason);

    /** Hangs up at once. The page connects again. */
    void cut();
}
