package org.hotwash.formats;

import java.io.IOException;

/** A file is no recording, is damaged, or is past a limit. The message gives the cause and the place. */
public final class BadRecordingException extends IOException {
    public BadRecordingException(String problem) {
        super(problem);
    }
}
