package org.hotwash.live;

/** One connection to a live view. No method may block. */
public interface Viewer {
    void send(String message);

    void close();
}
