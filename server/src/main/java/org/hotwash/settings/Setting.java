package org.hotwash.settings;

import java.util.Locale;
import java.util.function.Function;

/**
 * One setting: its name in the environment and the config file, from which its flag and its help follow.
 *
 * @param valueLabel stands for the value in the help
 * @param fallback the default, written as a user would write it; empty for none
 * @param parser throws an IllegalArgumentException whose message is what was expected
 * @param secret keeps its value out of error messages
 */
public record Setting<T>(
        String name,
        String flag,
        String valueLabel,
        String fallback,
        String help,
        Function<String, T> parser,
        boolean secret) {

    /** The flag of {@code HOTWASH_TEMP_DIR} is {@code --temp-dir}. */
    static <T> Setting<T> of(String name, String valueLabel, String fallback, Function<String, T> parser, String help) {
        String flag = "--"
                + name.replaceFirst("^HOTWASH_", "").toLowerCase(Locale.ROOT).replace('_', '-');
        return new Setting<>(name, flag, valueLabel, fallback, help, parser, false);
    }

    Setting<T> asSecret() {
        return new Setting<>(name, flag, valueLabel, fallback, help, parser, true);
    }

    Setting<T> withFlag(String other) {
        return new Setting<>(name, other, valueLabel, fallback, help, parser, secret);
    }
}
