package org.hotwash.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hotwash.io.database.PostgresAddress;
import org.hotwash.io.net.WebAddress;
import org.hotwash.mission.assembly.Policy;

/** The settings in force: from a flag, else the environment, else the config file. An empty value counts as not set. */
public final class Settings {
    private static final List<Setting<?>> ALL = new ArrayList<>();
    private static final Path DEFAULT_CONFIG = Path.of("hotwash.conf");
    private static final String FLAG = "its flag";
    private static final String ENVIRONMENT = "the environment";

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
                    "Default: one that is set up at the first start.")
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

    public static final Setting<Long> DISK_WARNING = declare(Setting.of(
            "HOTWASH_DISK_WARNING",
            "SIZE",
            "2GB",
            SettingValues::size,
            "With less than this left on a disk, the log and the status page warn."));

    public static final Setting<Boolean> SURVEY = declare(Setting.of(
            "HOTWASH_SURVEY",
            "true|false",
            "true",
            SettingValues::flag,
            "Whether a game is asked to survey a terrain that has no survey yet."));
    public static final Setting<List<WebAddress>> MAP_SOURCES = declare(Setting.of(
                    "HOTWASH_MAP_SOURCES",
                    "URL",
                    "",
                    text -> text.strip().equalsIgnoreCase("none")
                            ? List.<WebAddress>of()
                            : Stream.of(text.split(",", -1))
                                    .map(String::strip)
                                    .filter(url -> !url.isEmpty())
                                    .map(WebAddress::parse)
                                    .toList(),
                    "Where maps are fetched from, in place of the public hosts: URLs between commas, or none.")
            .asSecret());
    public static final Setting<Boolean> HIDE_KILLS = declare(Setting.of(
            "HOTWASH_HIDE_KILLS",
            "true|false",
            "false",
            SettingValues::flag,
            "Whether each person's kill count is left out, unless an admin says otherwise for a recording."));
    public static final Setting<Boolean> VIEWERS_WRITE = declare(Setting.of(
            "HOTWASH_VIEWERS_WRITE",
            "true|false",
            "false",
            SettingValues::flag,
            "Whether viewers, and not only admins, may save drawings and bookmarks."));
    public static final Setting<WebAddress> PUBLIC_URL = declare(Setting.of(
            "HOTWASH_PUBLIC_URL",
            "URL",
            "",
            WebAddress::parseLink,
            "The site's address as the unit opens it, for links in reports and announcements."));
    public static final Setting<WebhookAddress> DISCORD_WEBHOOK = declare(Setting.of(
                    "HOTWASH_DISCORD_WEBHOOK",
                    "URL",
                    "",
                    WebhookAddress::parse,
                    "A Discord webhook that is told of each finished mission.")
            .asSecret());

    public static final Setting<PostgresAddress> DATABASE_URL = declare(Setting.of(
                    "DATABASE_URL",
                    "URL",
                    "",
                    PostgresAddress::parse,
                    "A PostgreSQL database for the catalog, which several nodes can share. Default: a file in the data folder.")
            .asSecret());
    public static final Setting<WebAddress> S3_URL = declare(Setting.of(
                    "HOTWASH_S3_URL",
                    "URL",
                    "",
                    SettingValues::bucket,
                    "An S3 server, bucket and folder for packages and maps, as in https://s3.example.org/bucket/hotwash.")
            .asSecret());
    public static final Setting<String> S3_REGION = declare(
            Setting.of("HOTWASH_S3_REGION", "REGION", "us-east-1", SettingValues::key, "That bucket's region."));
    public static final Setting<String> S3_ACCESS_KEY =
            declare(Setting.of("HOTWASH_S3_ACCESS_KEY", "KEY", "", SettingValues::key, "The access key for it.")
                    .asSecret());
    public static final Setting<String> S3_SECRET_KEY =
            declare(Setting.of("HOTWASH_S3_SECRET_KEY", "KEY", "", text -> text, "The secret that goes with that.")
                    .asSecret());
    public static final Setting<WebAddress> NODE_URL = declare(Setting.of(
            "HOTWASH_NODE_URL",
            "URL",
            "",
            WebAddress::parse,
            "Where other nodes reach this one. Default: its address on the way to the database."));

    public static final Setting<Duration> CAPTURE_INTERVAL = declare(Setting.of(
            "HOTWASH_CAPTURE_INTERVAL",
            "SECONDS",
            "0",
            SettingValues::interval,
            "Keeps one frame in this time, and every event. 0 keeps every frame."));
    public static final Setting<Long> START_DELAY = declare(Setting.of(
            "HOTWASH_START_DELAY",
            "MINUTES",
            "0",
            SettingValues::delay,
            "Skips the beginning of each mission. -1 waits for a start command."));
    public static final Setting<Duration> MAX_DURATION = declare(Setting.of(
            "HOTWASH_MAX_DURATION",
            "DURATION",
            "4h",
            GoDuration::parse,
            "A longer mission is packaged in parts. 0 is no limit."));
    public static final Setting<ListenAddress> RELAY_ADDR = declare(Setting.of(
            "HOTWASH_RELAY_ADDR",
            "HOST:PORT",
            "127.0.0.1:28800",
            ListenAddress::parse,
            "Where loggers and second-screen tools connect. serve relays only if this is set."));
    public static final Setting<String> RELAY_KEY = declare(Setting.of(
                    "HOTWASH_RELAY_KEY",
                    "KEY",
                    "",
                    SettingValues::key,
                    "What a relay demands and a logger sends. A relay needs one unless it is on loopback.")
            .asSecret());
    public static final Setting<Boolean> RELAY_TLS = declare(Setting.of(
            "HOTWASH_RELAY_TLS",
            "true|false",
            "false",
            SettingValues::flag,
            "Whether a relay demands TLS. It makes its own certificate, and logs the address for loggers."));
    public static final Setting<Long> SPOOL_SIZE = declare(Setting.of(
            "HOTWASH_SPOOL_SIZE",
            "SIZE",
            "2GiB",
            SettingValues::spoolSize,
            "How much a relay keeps for clients that are away."));
    public static final Setting<List<RelayAddress>> LOGGER_SERVER = declare(Setting.of(
                    "HOTWASH_LOGGER_SERVER",
                    "HOST",
                    "127.0.0.1",
                    RelayAddress::parseAll,
                    "The relays to record, between commas: HOST, HOST:PORT, tls://HOST:PORT/FINGERPRINT or athena://HOST:PORT.")
            .withFlag("--server"));
    public static final Setting<Integer> LOGGER_PORT = declare(Setting.of(
                    "HOTWASH_LOGGER_PORT",
                    "PORT",
                    "28800",
                    SettingValues::port,
                    "The port of each relay that is given without one.")
            .withFlag("--port"));
    public static final Setting<Boolean> AUTO_START = declare(Setting.of(
            "HOTWASH_AUTO_START",
            "true|false",
            "true",
            SettingValues::flag,
            "Whether the logger connects at once, or waits for Start on its page."));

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
        settings.fillFrom(flags, FLAG);
        settings.fillFrom(environment, ENVIRONMENT);
        Path file = settings.configFile();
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
        values.forEach((setting, text) -> settings.fillFrom(Map.of(setting.name(), text), FLAG));
        return settings;
    }

    /** Gives a value to a setting that nobody has set. Only for the start, before other threads read the settings. */
    public void inherit(Setting<?> setting, String text, String source) {
        fillFrom(Map.of(setting.name(), text), source);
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

    /** Writes these values to the config file, once all are found good, and gives the settings that result. */
    public Settings save(Map<Setting<?>, String> changes) throws IOException {
        Settings changed = new Settings();
        changed.given.putAll(given);
        Map<String, String> lines = new TreeMap<>();
        changes.forEach((setting, text) -> {
            if (!overriddenBy(setting).isEmpty()) {
                throw new BadSettingException(setting.name() + " comes from " + overriddenBy(setting)
                        + ", so the config file cannot change it");
            } else if (text.chars().anyMatch(Character::isISOControl)) {
                throw new BadSettingException(setting.name() + ": expected one line of text");
            }
            changed.given.remove(setting.name());
            lines.put(setting.name(), text.strip());
        });
        changed.fillFrom(lines, "the form");
        changes.keySet().stream().filter(changed::isSet).forEach(changed::get);
        Folders.createTempAndArchive(changed);
        ConfigFile.write(configFile(), lines);
        return changed;
    }

    public Path configFile() {
        return isSet(CONFIG) ? get(CONFIG) : DEFAULT_CONFIG;
    }

    /** What takes precedence over the config file for this setting, or empty. */
    public String overriddenBy(Setting<?> setting) {
        String source = given(setting).source();
        return source.equals(FLAG) || source.equals(ENVIRONMENT) ? source : "";
    }

    /** As it was written, or else its default. */
    public String text(Setting<?> setting) {
        return given(setting).text();
    }

    private Given given(Setting<?> setting) {
        return given.getOrDefault(setting.name(), new Given(setting.fallback(), "its default"));
    }

    public boolean isSet(Setting<?> setting) {
        return given.containsKey(setting.name());
    }

    public <T> T get(Setting<T> setting) {
        Given value = given(setting);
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

    /** Empty if it is not known. */
    public String publicAddress() {
        return isSet(PUBLIC_URL) ? get(PUBLIC_URL).toString() : "";
    }

    public Path mapsFolder() {
        return get(DATA).resolve("maps");
    }

    public Path outboxFolder() {
        return get(DATA).resolve("outbox");
    }

    public Policy policy() {
        return new Policy(
                get(CAPTURE_INTERVAL).toMillis(),
                get(START_DELAY),
                get(MAX_DURATION).toMillis());
    }

    public List<RelayAddress> relays() {
        return get(LOGGER_SERVER).stream()
                .map(relay -> relay.orPort(get(LOGGER_PORT)))
                .distinct()
                .toList();
    }

    public boolean uploads() {
        return isSet(OCAP_WEB_URL) || isSet(OCAP_API_SECRET);
    }
}
