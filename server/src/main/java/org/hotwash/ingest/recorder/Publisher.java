package org.hotwash.ingest.recorder;

import java.io.IOException;

/** Takes finished recordings to the outside world, each once however often it is offered, and only when it may be shown. */
public interface Publisher {
    /** Once this returns, the offer survives a crash. */
    void offer(String id) throws IOException;
}
