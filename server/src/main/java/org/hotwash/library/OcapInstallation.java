package org.hotwash.library;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.CharConversionException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.io.bytes.Text;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/**
 * An OCAP2 web server's folder, of any generation. Nothing in it is written: even its database is read from a copy, since
 * SQLite leaves files beside one that it opens.
 *
 * @param mapsFolder empty if it has no maps
 * @param operations the rows of its list, oldest first
 */
public record OcapInstallation(Path dataFolder, Optional<Path> mapsFolder, List<Operation> operations, OcapSite site) {

    /** One row. The date is a day, or in later servers a whole time. */
    public record Operation(
            long id,
            String title,
            String tag,
            String date,
            String filename,
            Optional<Focus> focus,
            Set<Integer> hiddenMarkerAuthors) {}

    public static OcapInstallation read(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + " is not a folder");
        }
        JsonNode settings = settings(folder);
        Path database = first(folder, Files::isRegularFile, settings.path("db"), "data.db", "db/data.db")
                .orElseThrow(() ->
                        new IOException(folder + " is not an OCAP2 installation: it has neither data.db nor db/data.db."
                                + " For recordings without a database, use hotwash import"));
        Path data = first(folder, Files::isDirectory, settings.path("data"), "data")
                .orElseThrow(() -> new IOException(folder + " has no data folder of recordings"));
        Optional<Path> maps = first(
                folder,
                OcapInstallation::holdsFolders,
                settings.path("maps"),
                "maps",
                "static/images/maps",
                "images/maps");
        return new OcapInstallation(data, maps, readOperations(database), site(folder));
    }

    private static OcapSite site(Path folder) throws IOException {
        String prefix = "/" + setting(folder, "prefixURL", "OCAP_PREFIXURL");
        return new OcapSite(
                prefix.replaceAll("[/\\\\]+", "/").replaceFirst("/$", ""),
                setting(folder, "disableKillCount", "OCAP_CUSTOMIZE_DISABLEKILLCOUNT")
                        .matches("(?i)true|t|1"));
    }

    /**
     * OCAP2 reads its settings as YAML, with keys in any letter case, so a file that it accepts need not be good JSON. What
     * the admin has hidden must be found even then.
     */
    private static String setting(Path folder, String key, String variable) throws IOException {
        String fromEnvironment = requireNonNullElse(System.getenv(variable), "");
        if (!fromEnvironment.isBlank()) {
            return fromEnvironment.strip();
        }
        Pattern pair = Pattern.compile("(?i)\\b" + key + "[\"']?\\s*:[ \\t]*[\"']?([^\\s\"',}]*)");
        for (Path file : DurableFiles.list(folder, "{setting,option}.{json,yaml,yml}")) {
            Matcher found = pair.matcher(Text.read(file).replaceAll("(?m)^[ \\t]*(#|//).*", ""));
            if (found.find()) {
                return found.group(1);
            }
        }
        return "";
    }

    private static boolean holdsFolders(Path folder) {
        File[] inner = folder.toFile().listFiles(File::isDirectory);
        return inner != null && inner.length > 0;
    }

    private static JsonNode settings(Path folder) throws IOException {
        try (InputStream in = Files.newInputStream(folder.resolve("setting.json"))) {
            return Json.MAPPER.readTree(in);
        } catch (NoSuchFileException | JsonProcessingException | CharConversionException unusable) {
            // It only says where things are, and the usual places are tried next.
            return MissingNode.getInstance();
        }
    }

    private static Optional<Path> first(Path folder, Predicate<Path> exists, JsonNode configured, String... usual) {
        return Stream.concat(Stream.ofNullable(configured.textValue()), Stream.of(usual))
                .filter(place -> !place.isBlank())
                .map(place -> folder.resolve(place.replace('\\', '/')))
                .filter(exists)
                .findFirst();
    }

    private static List<Operation> readOperations(Path database) throws IOException {
        Path scratch = Files.createTempDirectory("hotwash-migrate-");
        try {
            for (String suffix : List.of("", "-wal", "-journal")) {
                Path original = database.resolveSibling(database.getFileName() + suffix);
                if (Files.exists(original)) {
                    Files.write(scratch.resolve("copy.db" + suffix), Files.readAllBytes(original));
                }
            }
            return Jdbi.create("jdbc:sqlite:" + scratch.resolve("copy.db").toUri())
                    .withHandle(OcapInstallation::operations);
        } catch (JdbiException unreadable) {
            throw new IOException(
                    database + " is not an OCAP2 database: "
                            + Failures.describe(requireNonNullElse(unreadable.getCause(), unreadable)),
                    unreadable);
        } finally {
            DurableFiles.deleteTree(scratch);
        }
    }

    private static List<Operation> operations(Handle db) {
        Map<Long, Set<Integer>> blacklist = new HashMap<>();
        if (db.select("SELECT name FROM sqlite_master WHERE name = 'marker_blacklist'")
                .mapTo(String.class)
                .findOne()
                .isPresent()) {
            db.select("SELECT operation_id, player_entity_id FROM marker_blacklist")
                    .map((row, context) -> Map.entry(row.getLong(1), row.getInt(2)))
                    .forEach(row -> blacklist
                            .computeIfAbsent(row.getKey(), absent -> new HashSet<>())
                            .add(row.getValue()));
        }
        return db.select("SELECT * FROM operations ORDER BY id")
                .mapToMap()
                .map(row -> operation(row, blacklist))
                .list();
    }

    private static Operation operation(Map<String, Object> row, Map<Long, Set<Integer>> blacklist) {
        long id = row.get("id") instanceof Number number ? number.longValue() : 0;
        Function<String, String> text = column -> Objects.toString(row.get(column), "");
        return new Operation(
                id,
                text.apply("mission_name"),
                text.apply(row.containsKey("tag") ? "tag" : "type"),
                text.apply("date"),
                text.apply("filename"),
                Focus.parse(text.apply("focus_start"), text.apply("focus_end")),
                blacklist.getOrDefault(id, Set.of()));
    }

    /** Always within the data folder, whatever the row says. */
    public Optional<Path> fileOf(Operation operation) {
        return find(operation, ".gz", ".json.gz", "", ".json");
    }

    /** Whether OCAP2 has converted it to its Protobuf files. */
    public boolean hasProtobuf(Operation operation) {
        return find(operation, "/manifest.pb").isPresent();
    }

    private Optional<Path> find(Operation operation, String... endings) {
        String name = OcapNames.base(operation.filename());
        return Stream.of(name, OcapNames.base(OcapNames.unescape(name)))
                .flatMap(spelling -> Stream.of(endings).map(ending -> spelling + ending))
                .map(candidate -> new File(dataFolder.toFile(), candidate))
                .filter(File::isFile)
                .map(File::toPath)
                .findFirst();
    }

    public List<Path> files() throws IOException {
        return DurableFiles.list(dataFolder, "*.{gz,json}").stream()
                .filter(Files::isRegularFile)
                .toList();
    }
}
