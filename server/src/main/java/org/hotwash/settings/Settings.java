package org.hotwash.settings;

import java.nio.file.Files;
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
            SettingValues::path,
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
    public static final Setting<Path> DATA = declare(Setting.of(
            "HOTWASH_DATA", "FOLDER", "./data", SettingValues::path, "Holds everything that Hotwash stores."));
    public static final Setting<Path> TEMP_DIR = declare(Setting.of(
            "HOTWASH_TEMP_DIR",
            "FOLDER",
            "",
            SettingValues::path,
            "Journals of running missions. Default: temp, in the data folder."));
    public static final Setting<Path> ARCHIVE_DIR = declare(Setting.of(
            "HOTWASH_ARCHIVE_DIR",
            "FOLDER",
            "",
            SettingValues::path,
            "Finished packages. Default: archive, in the data folder."));
    public static final Setting<String> INGEST_KEY = declare(Setting.of(
                    "HOTWASH_INGEST_KEY",
                    "KEY",
                    "",
                    SettingValues::key,
                    "What a game server must send to record. Without one, only loopback and private addresses may.")
            .asSecret());

    public static final Setting<String> URL_PREFIX = declare(Setting.of(
            "HOTWASH_URL_PREFIX",
            "PATH",
            "",
            SettingValues::prefix,
            "The path under which a proxy shows the site, such as /aar."));
    public static final Setting<String> ADMIN_PASSWORD = declare(Setting.of(
                    "HOTWASH_ADMIN_PASSWORD",
                    "PASSWORD",
                    "",
                    text -> text,
                    "Default: one that is made and shown at the first start.")
            .asSecret());
    public static final Setting<String> ADMIN_TOKEN = declare(Setting.of(
                    "HOTWASH_ADMIN_TOKEN",
                    "TOKEN",
                    "",
                    SettingValues::token,
                    "Gives scripts an admin's rights, as those from hotwash token do.")
            .asSecret());
    public static final Setting<String> VIEWER_PASSWORD = declare(Setting.of(
                    "HOTWASH_VIEWER_PASSWORD",
                    "PASSWORD",
                    "",
                    text -> text,
                    "Without one, anyone who reaches the site sees finished recordings.")
            .asSecret());
    public static final Setting<Boolean> LIVE_OPEN = declare(Setting.of(
            "HOTWASH_LIVE_OPEN",
            "true|false",
            "false",
            SettingValues::flag,
            "Whether viewers, and not only admins, may watch running missions."));
    public static final Setting<Duration> LIVE_DELAY = declare(Setting.of(
            "HOTWASH_LIVE_DELAY", "DURATION", "0", GoDuration::parse, "How far behind viewers see a running mission."));
    public static final Setting<String> UPLOAD_SECRET = declare(Setting.of(
                    "HOTWASH_UPLOAD_SECRET",
                    "SECRET",
                    "",
                    text -> text,
                    "Lets OCAP2's mod upload here. Without one, it cannot.")
            .asSecret());
    public static final Setting<Duration> MIN_DURATION = declare(Setting.of(
            "HOTWASH_MIN_DURATION",
            "DURATION",
            "0",
            GoDuration::parse,
            "A shorter mission is kept hidden, and not uploaded."));
    public static final Setting<Duration> MAX_AGE = declare(Setting.of(
            "HOTWASH_MAX_AGE",
            "DURATION",
            "0",
            GoDuration::parse,
            "Older recordings go to the trash, as with 365d. 0 is no limit."));
    public static final Setting<Long> MAX_SIZE = declare(Setting.of(
            "HOTWASH_MAX_SIZE",
            "SIZE",
            "0",
            SettingValues::size,
            "Past this, as with 20GB, the oldest recordings are deleted. 0 is no limit."));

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

    /** These values alone, whatever the environment and the config file say. */
    public static Settings of(Map<Setting<?>, String> values) {
        Settings settings = new Settings();
        values.forEach((setting, text) -> settings.fillFrom(Map.of(setting.name(), text), "its flag"));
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
}
