package org.hotwash.settings;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.encoding.WebAddress;

/** The settings in force: from a flag, else the environment, else the config file. An empty value counts as not set. */
public final class Settings {
    private static final List<Setting<?>> ALL = new ArrayList<>();
    private static final Path DEFAULT_CONFIG = Path.of("hotwash.conf");

    public static final Setting<Path> CONFIG = declare(Setting.of(
            "HOTWASH_CONFIG",
            "FILE",
            "",
            Settings::path,
            "A file of NAME=value lines. Default: ./hotwash.conf, if it exists."));
    public static final Setting<ListenAddress> LISTEN_ADDR =
            declare(Setting.of("LISTEN_ADDR", "HOST:PORT", ":8080", ListenAddress::parse, "The HTTP address."));
    public static final Setting<WebAddress> OCAP_WEB_URL = declare(Setting.of(
                    "OCAP_WEB_URL",
                    "URL",
                    "http://localhost:5000",
                    WebAddress::parse,
                    "The OCAP2 web server to upload to. Nothing is uploaded unless this or the secret is set.")
            .asSecret());
    public static final Setting<String> OCAP_API_SECRET =
            declare(Setting.of("OCAP_API_SECRET", "SECRET", "", text -> text, "That server's secret.")
                    .asSecret());
    public static final Setting<Duration> SESSION_TIMEOUT = declare(Setting.of(
            "SESSION_TIMEOUT",
            "DURATION",
            "30m",
            GoDuration::parsePositive,
            "The silence after which a mission is packaged."));
    public static final Setting<Path> DATA = declare(
            Setting.of("HOTWASH_DATA", "FOLDER", "./data", Settings::path, "Holds everything that Hotwash stores."));
    public static final Setting<Path> TEMP_DIR = declare(Setting.of(
            "HOTWASH_TEMP_DIR",
            "FOLDER",
            "",
            Settings::path,
            "Journals of running missions. Default: temp, in the data folder."));
    public static final Setting<Path> ARCHIVE_DIR = declare(Setting.of(
            "HOTWASH_ARCHIVE_DIR",
            "FOLDER",
            "",
            Settings::path,
            "Finished packages. Default: archive, in the data folder."));
    public static final Setting<String> INGEST_KEY = declare(Setting.of(
                    "HOTWASH_INGEST_KEY",
                    "KEY",
                    "",
                    Settings::key,
                    "What a game server must send to record. Without one, only loopback and private addresses may.")
            .asSecret());

    private record Given(String text, String source) {}

    private final Map<String, Given> given = new HashMap<>();

    private Settings() {}

    private static <T> Setting<T> declare(Setting<T> setting) {
        ALL.add(setting);
        return setting;
    }

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    /** Checks the wanted settings at once. The flags are keyed by the settings' names. */
    public static Settings read(List<Setting<?>> wanted, Map<String, String> flags, Map<String, String> environment) {
        Settings settings = new Settings();
        settings.fillFrom(flags, "its flag");
        settings.fillFrom(environment, "the environment");
        Path file = settings.isSet(CONFIG) ? settings.get(CONFIG) : DEFAULT_CONFIG;
        if (settings.isSet(CONFIG) || Files.exists(file)) {
            settings.fillFrom(
                    ConfigFile.read(file, ALL.stream().map(Setting::name).toList()), file.toString());
        }
        wanted.stream().filter(settings::isSet).forEach(settings::get);
        return settings;
    }

    private void fillFrom(Map<String, String> values, String source) {
        for (Setting<?> setting : ALL) {
            // In a batch file, "set NAME=value && ..." leaves a space at the end.
            String text = values.getOrDefault(setting.name(), "").strip();
            if (!text.isEmpty()) {
                given.putIfAbsent(setting.name(), new Given(text, source));
            }
        }
    }

    public boolean isSet(Setting<?> setting) {
        return given.containsKey(setting.name());
    }

    public <T> T get(Setting<T> setting) {
        Given value = given.getOrDefault(setting.name(), new Given(setting.fallback(), "its default"));
        try {
            return setting.parser().apply(value.text());
        } catch (IllegalArgumentException expected) {
            throw new BadSettingException("%s (%s), from %s: expected %s%s"
                    .formatted(
                            setting.name(),
                            setting.flag(),
                            value.source(),
                            expected.getMessage(),
                            setting.secret() ? "" : ", but found \"" + value.text() + "\""));
        }
    }

    public Path tempFolder() {
        return isSet(TEMP_DIR) ? get(TEMP_DIR) : get(DATA).resolve("temp");
    }

    public Path archiveFolder() {
        return isSet(ARCHIVE_DIR) ? get(ARCHIVE_DIR) : get(DATA).resolve("archive");
    }

    public Path outboxFolder() {
        return get(DATA).resolve("outbox");
    }

    public boolean uploads() {
        return isSet(OCAP_WEB_URL) || isSet(OCAP_API_SECRET);
    }

    private static Path path(String text) {
        try {
            return Path.of(text).toAbsolutePath().normalize();
        } catch (InvalidPathException invalid) {
            throw new IllegalArgumentException("a path that is valid on this system", invalid);
        }
    }

    private static String key(String text) {
        if (!text.matches("[!-~]*")) {
            throw new IllegalArgumentException(
                    "ASCII letters, digits and punctuation with no spaces, since it goes in a header");
        }
        return text;
    }
}
