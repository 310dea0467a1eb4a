package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.MapLimits;

/** A folder on disk or in a zip. Names are matched in any letter case, since many were made on Windows. */
interface SourceFolder {
    /** A file. */
    interface Item {
        String name();

        InputStream open() throws IOException;

        /** For a reader that must seek. What lies in a zip is unpacked, until the zip is closed. */
        Path onDisk() throws IOException;

        default String stem() {
            return name().replaceFirst("\\.[^.]*$", "");
        }

        /** The choices are as {@code png|jpe?g}. */
        default boolean hasEnding(String choices) {
            return name().matches("(?is).*\\.(" + choices + ")");
        }

        /** Enough of its first bytes to tell its format. */
        default byte[] head() throws IOException {
            try (InputStream in = open()) {
                return in.readNBytes(32);
            }
        }

        default byte[] bytes(int limit) throws IOException {
            try (InputStream in = open()) {
                byte[] bytes = in.readNBytes(limit + 1);
                MapLimits.check(bytes.length, limit, "the number of bytes in " + name());
                return bytes;
            }
        }

        default JsonNode json() throws IOException {
            try {
                // People edit these by hand.
                return Json.MAPPER
                        .reader()
                        .withFeatures(
                                JsonReadFeature.ALLOW_TRAILING_COMMA,
                                JsonReadFeature.ALLOW_JAVA_COMMENTS,
                                JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                        .readTree(bytes(MapLimits.JSON_BYTES));
            } catch (JsonProcessingException | CharConversionException malformed) {
                throw new BadMapException(name() + " is not JSON: " + Json.describe(malformed));
            }
        }
    }

    String name();

    Optional<SourceFolder> parent();

    /** In order of name. */
    List<SourceFolder> folders() throws IOException;

    /** In order of name. */
    List<Item> items() throws IOException;

    default Optional<Item> item(String name) throws IOException {
        return items().stream()
                .filter(item -> item.name().equalsIgnoreCase(name))
                .findFirst();
    }

    default Optional<SourceFolder> folder(String name) throws IOException {
        return folders().stream()
                .filter(inner -> inner.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** This folder and some above it, the nearest first. */
    default List<SourceFolder> upwards(int count) {
        return Stream.iterate(Optional.of(this), Optional::isPresent, at -> at.flatMap(SourceFolder::parent))
                .limit(count)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** Looks in this folder and some above it, as far as they may be read. */
    default Optional<Item> nearest(String name, int count) throws IOException {
        for (SourceFolder folder : upwards(count)) {
            try {
                Optional<Item> found = folder.item(name);
                if (found.isPresent()) {
                    return found;
                }
            } catch (AccessDeniedException closed) {
                break;
            }
        }
        return Optional.empty();
    }

    /** What systems leave among people's files. */
    static boolean isLitter(String name) {
        return name.startsWith(".") || name.equals("__MACOSX") || name.equals("lost+found");
    }
}
