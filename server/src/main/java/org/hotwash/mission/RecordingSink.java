package org.hotwash.mission;

import java.io.IOException;

/** Takes a recording's content, each kind in frame order. */
public interface RecordingSink {
    RecordingSink DISCARD = new RecordingSink() {
        @Override
        public void add(Snapshot snapshot) {}

        @Override
        public void add(Event event) {}
    };

    void add(Snapshot snapshot) throws IOException;

    void add(Event event) throws IOException;
}
