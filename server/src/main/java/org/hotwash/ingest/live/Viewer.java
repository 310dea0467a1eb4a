package org.hotwash.ingest.live;

/** One connection to a live view. No method may block. */
public interface Viewer {
    void send(LiveMessage message);

    /** Hangs up once everything has been sent. */
    void finish();

    /** Hangs up now. What has not been sent yet never is. */
    void drop();
}
