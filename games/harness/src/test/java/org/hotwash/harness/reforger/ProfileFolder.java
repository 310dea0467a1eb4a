package org.hotwash.harness.reforger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.hotwash.harness.enforce.run.Arguments;
import org.hotwash.harness.enforce.run.EnforceInterpreter;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.io.json.Json;

/** The server's {@code $profile:}, in a real folder, with the engine's file and JSON calls. */
public record ProfileFolder(Path root) {
    private static final String PREFIX = "$profile:";

    /** Whether the game reads a long line whole is not documented, so a script gets the less convenient answer. */
    private static final Pattern PIECE_OF_LINE = Pattern.compile("[^\\r\\n]{1,1024}");

    public Path settingsFile() {
        return root.resolve("Hotwash/settings.json");
    }

    public Path spoolFolder() {
        return root.resolve("Hotwash/spool");
    }

    Path file(String name) {
        return root.resolve("Hotwash").resolve(name);
    }

    public ProfileFolder withSettings(String json) throws IOException {
        Files.createDirectories(settingsFile().getParent());
        Files.writeString(settingsFile(), json);
        return this;
    }

    /** Oldest first. */
    public List<File> spoolFiles() {
        File[] files = spoolFolder().toFile().listFiles();
        return files == null ? List.of() : Arrays.stream(files).sorted().toList();
    }

    /** A full disk lets a file be made and opened, and keeps nothing that is written. The engine reports no failure. */
    void setDiskFull(boolean full) throws IOException {
        if (full) {
            Files.createFile(fullDiskMark());
        } else {
            Files.delete(fullDiskMark());
        }
    }

    private Path fullDiskMark() {
        return root.resolve("disk-is-full");
    }

    void install(EnforceInterpreter machine) {
        machine.answers("FileIO.FileExists", call -> fileOf(call).exists());
        machine.answers("FileIO.MakeDirectory", call -> fileOf(call).mkdirs());
        machine.answers("FileIO.DeleteFile", call -> fileOf(call).delete());
        machine.answers("FileIO.OpenFile", call -> open(fileOf(call).toPath(), call.whole(1)));
        machine.answers("FileIO.FindFiles", call -> {
            String[] names = resolve(call.string(1)).list((folder, name) -> name.endsWith(call.string(2)));
            // The engine promises no order.
            Arrays.stream(names == null ? new String[0] : names)
                    .sorted(Comparator.reverseOrder())
                    .forEach(name -> machine.call(call.callback(0), call.string(1) + "/" + name));
            return names != null;
        });
        machine.answers("FilePath.StripPath", call -> call.string(0).replaceFirst(".*/", ""));
        machine.answers("FilePath.StripExtension", call -> call.string(0).replaceFirst("\\.[^./]*$", ""));
        machine.answers("JsonLoadContext.JsonLoadContext", call -> jsonReader());
        machine.answers("PrettyJsonSaveContext.PrettyJsonSaveContext", call -> jsonWriter());
    }

    private File fileOf(Arguments call) {
        return resolve(call.string(0));
    }

    private File resolve(String path) {
        if (!path.startsWith(PREFIX) || path.contains("..")) {
            throw new IllegalArgumentException("a script may use only files under " + PREFIX + ", not " + path);
        }
        return root.resolve(path.substring(PREFIX.length())).toFile();
    }

    private Instance open(Path file, int mode) {
        Instance handle = new Instance("FileHandle");
        try {
            if (mode == constant("FileMode.READ")) {
                Iterator<String> lines = PIECE_OF_LINE
                        .matcher(Files.readString(file, ISO_8859_1))
                        .results()
                        .map(MatchResult::group)
                        .iterator();
                handle.gives("GetLength", (int) Files.size(file)).answers("ReadLine", call -> {
                    boolean more = lines.hasNext();
                    call.output(0, more ? lines.next() : "");
                    return more ? call.string(0).length() : -1;
                });
                return handle.gives("Close", null);
            } else if (mode == constant("FileMode.WRITE") || !Files.exists(file)) {
                Files.writeString(file, "");
            }
        } catch (IOException unusable) {
            return null;
        }
        // There is no flush, so nothing reaches the disk until the file is closed.
        StringBuilder written = new StringBuilder();
        return handle.does("WriteLine", call -> written.append(call.string(0)).append("\r\n"))
                .does("Close", call -> append(file, Files.exists(fullDiskMark()) ? "" : written));
    }

    private static void append(Path file, CharSequence bytes) {
        try {
            Files.writeString(file, bytes, ISO_8859_1, APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Instance jsonReader() {
        ObjectNode json = Json.MAPPER.createObjectNode();
        return new Instance("JsonLoadContext")
                .answers("LoadFromFile", call -> {
                    try {
                        return Json.MAPPER.readTree(fileOf(call)) instanceof ObjectNode read
                                && json.setAll(read) != null;
                    } catch (IOException malformed) {
                        return false;
                    }
                })
                .answers("LoadFromString", call -> {
                    try {
                        return Json.MAPPER.readTree(EnforceValues.text(call.string(0))) instanceof ObjectNode read
                                && json.setAll(read) != null;
                    } catch (IOException malformed) {
                        return false;
                    }
                })
                .answers("DoesKeyExist", call -> json.has(call.string(0)))
                .answers("ReadValue", call -> {
                    Object value = valueOf(json.path(call.string(0)));
                    boolean fits =
                            value != null && value.getClass() == call.get(1).getClass();
                    call.output(1, fits ? value : call.get(1));
                    return fits;
                });
    }

    private static Object valueOf(JsonNode json) {
        return switch (json.getNodeType()) {
            case BOOLEAN -> json.booleanValue();
            case STRING -> EnforceValues.bytes(json.textValue());
            case NUMBER -> json.isInt() ? (Object) json.intValue() : (Object) json.floatValue();
            default -> null;
        };
    }

    private Instance jsonWriter() {
        ObjectNode json = Json.MAPPER.createObjectNode();
        return new Instance("PrettyJsonSaveContext")
                .answers("WriteValue", call -> json.putPOJO(call.string(0), call.get(1)) != null)
                .answers("SaveToFile", call -> {
                    try {
                        Json.MAPPER.writeValue(fileOf(call), json);
                        return true;
                    } catch (IOException unwritable) {
                        return false;
                    }
                });
    }
}
