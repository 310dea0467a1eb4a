package org.hotwash.recorder;

import java.io.IOException;
import org.hotwash.archive.PackageReader;

/** Takes finished packages to the outside world. It publishes a recording once, however often it is offered. */
public interface Publisher {
    Publisher NONE = source -> Prepared.NOTHING;

    /** Does the slow work, and lets nothing out yet: more data may still come. */
    Prepared prepare(PackageReader source) throws IOException;

    /** A publication that waits for its word. Exactly one of the two methods is called. */
    interface Prepared {
        Prepared NOTHING = new Prepared() {
            @Override
            public void release() {}

            @Override
            public void discard() {}
        };

        /** Once this returns, the publication survives a crash. */
        void release() throws IOException;

        void discard();
    }
}
