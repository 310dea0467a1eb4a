package org.hotwash.settings;

/** A setting or the config file cannot be used. The message names which, and what was expected. */
public final class BadSettingException extends RuntimeException {
    public BadSettingException(String problem) {
        super(problem);
    }
}
