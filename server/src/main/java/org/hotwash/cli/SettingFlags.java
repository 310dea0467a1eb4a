package org.hotwash.cli;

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

    static final class OfServe extends SettingFlags {
        OfServe() {
            super(allBut(Settings.LOGGER_SERVER, Settings.LOGGER_PORT, Settings.AUTO_START));
        }
    }

    static final class OfRelay extends SettingFlags {
        OfRelay() {
            super(List.of(
                    Settings.CONFIG,
                    Settings.LISTEN_ADDR,
                    Settings.DATA,
                    Settings.INGEST_KEY,
                    Settings.SESSION_TIMEOUT,
                    Settings.SURVEY,
                    Settings.DISK_WARNING,
                    Settings.RELAY_ADDR,
                    Settings.RELAY_KEY,
                    Settings.RELAY_TLS,
                    Settings.SPOOL_SIZE));
        }
    }

    static final class OfLogger extends SettingFlags {
        OfLogger() {
            super(allBut(Settings.RELAY_ADDR, Settings.RELAY_TLS, Settings.SPOOL_SIZE));
        }
    }

    /** For a command that looks after a server of any kind, and so takes its settings as they are. */
    static final class Everything extends SettingFlags {
        Everything() {
            super(Settings.all());
        }
    }

    /** For a command that only needs to find the recordings. */
    static final class Folders extends SettingFlags {
        Folders() {
            super(library());
        }
    }

    /** For a command that writes a recording out. */
    static final class Output extends SettingFlags {
        Output() {
            super(library(Settings.HIDE_KILLS, Settings.PUBLIC_URL));
        }
    }

    /** For the command that fetches maps. */
    static final class Fetching extends SettingFlags {
        Fetching() {
            super(library(Settings.MAP_SOURCES));
        }
    }

    /** For a command that only needs a port. */
    static final class Address extends SettingFlags {
        Address() {
            super(List.of(Settings.LISTEN_ADDR));
        }
    }

    /** What says where the library is, and these. */
    static List<Setting<?>> library(Setting<?>... more) {
        List<Setting<?>> all = new ArrayList<>(List.of(
                Settings.CONFIG,
                Settings.DATA,
                Settings.ARCHIVE_DIR,
                Settings.DATABASE_URL,
                Settings.S3_URL,
                Settings.S3_REGION,
                Settings.S3_ACCESS_KEY,
                Settings.S3_SECRET_KEY));
        all.addAll(List.of(more));
        return all;
    }

    private static List<Setting<?>> allBut(Setting<?>... others) {
        return Settings.all().stream()
                .filter(setting -> !List.of(others).contains(setting))
                .toList();
    }

    @Override
    public CommandSpec transform(CommandSpec command) {
        for (Setting<?> setting : settings) {
            String fallback = setting.fallback().isEmpty() ? "" : " Default: " + setting.fallback();
            command.addOption(OptionSpec.builder(setting.flag())
                    .paramLabel(setting.valueLabel())
                    .type(setting.equals(Settings.LOGGER_SERVER) ? String[].class : String.class)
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
                flags.put(setting.name(), String.join(",", option.originalStringValues()));
            }
        }
        return Settings.read(wanted, flags, System.getenv());
    }
}
