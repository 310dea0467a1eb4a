package org.hotwash.recorder;

import java.io.IOException;
import java.nio.file.Path;

/** Takes finished packages to the outside world. It publishes a recording once, however often it is offered. */
public interface Publisher {
    Publisher NONE = packageFile -> Prepared.NOTHING;

    /** Does the slow work, and lets nothing out yet: more data may still come. */
    Prepared prepare(Path packageFile) throws IOException;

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
