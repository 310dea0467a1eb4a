package org.hotwash.recorder;

import java.io.IOException;
import org.hotwash.archive.PackageReader;

/** Takes finished packages to the outside world. It publishes a recording once, however often it is offered. */
public interface Publisher {
    Publisher NONE = source -> Prepared.NOTHING;

    /** Does the slow work, and lets nothing out yet: more data may still come. */
    Prepared prepare(PackageReader source) throws IOException;

    /** Publishes through both. Either is released even if the other's release fails. */
    default Publisher and(Publisher other) {
        return source -> {
            Prepared first = prepare(source);
            try {
                return first.and(other.prepare(source));
            } catch (IOException | RuntimeException failure) {
                first.discard();
                throw failure;
            }
        };
    }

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

        private Prepared and(Prepared second) {
            Prepared first = this;
            return new Prepared() {
                @Override
                public void release() throws IOException {
                    try {
                        first.release();
                    } finally {
                        second.release();
                    }
                }

                @Override
                public void discard() {
                    first.discard();
                    second.discard();
                }
            };
        }
    }
}
