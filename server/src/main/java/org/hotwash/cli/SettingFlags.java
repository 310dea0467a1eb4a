package org.hotwash.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives a command a flag and a help entry for each setting that it uses, and reads the settings back. */
abstract class SettingFlags implements IModelTransformer {
    private final List<Setting<?>> settings;

    SettingFlags(List<Setting<?>> settings) {
        this.settings = settings;
    }

    /** For a command that runs the server. */
    static final class All extends SettingFlags {
        All() {
            super(Settings.all());
        }
    }

    /** For a command that only needs to find the recordings. */
    static final class Folders extends SettingFlags {
        Folders() {
            super(List.of(Settings.CONFIG, Settings.DATA, Settings.ARCHIVE_DIR));
        }
    }

    /** For a command that only needs a port. */
    static final class Address extends SettingFlags {
        Address() {
            super(List.of(Settings.LISTEN_ADDR));
        }
    }

    @Override
    public CommandSpec transform(CommandSpec command) {
        for (Setting<?> setting : settings) {
            String fallback = setting.fallback().isEmpty() ? "" : " Default: " + setting.fallback();
            command.addOption(OptionSpec.builder(setting.flag())
                    .paramLabel(setting.valueLabel())
                    .type(String.class)
                    .userObject(setting)
                    .description(setting.name() + ". " + setting.help() + fallback)
                    .build());
        }
        command.usageMessage()
                .footer(
                        "%nA setting comes from its flag, else the environment variable named above, else the config file.");
        return command;
    }

    static Settings read(CommandSpec command) {
        List<Setting<?>> wanted = new ArrayList<>();
        Map<String, String> flags = new HashMap<>();
        for (OptionSpec option : command.options()) {
            if (option.userObject() instanceof Setting<?> setting) {
                wanted.add(setting);
                flags.put(setting.name(), requireNonNullElse(option.getValue(), ""));
            }
        }
        return Settings.read(wanted, flags, System.getenv());
    }
}
