package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Searches every byte, unpacked and in any letter case, for words that should be nowhere. */
public final class Traces {
    private Traces() {}

    /** The files that have any of the words, in their content or their name. */
    public static List<String> in(Path folder, String... words) throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> all = Files.walk(folder)) {
            // Closing a file would drop the locks that this process holds on it.
            for (Path file : all.filter(Files::isRegularFile)
                    .filter(file -> !file.toString().matches(".*(lock|-shm)"))
                    .toList()) {
                String name = folder.relativize(file).toString();
                if (has(name.getBytes(UTF_8), words) || has(Files.readAllBytes(file), words)) {
                    found.add(name);
                }
            }
        }
        return found;
    }

    public static boolean has(byte[] bytes, String... words) throws IOException {
        String text = textOf(bytes).toLowerCase(Locale.ROOT);
        return Arrays.stream(words).anyMatch(word -> text.contains(word.toLowerCase(Locale.ROOT)));
    }

    public static String textOf(byte[] bytes) throws IOException {
        if (bytes.length > 2 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
            return textOf(Zips.gunzip(bytes));
        } else if (bytes.length < 2 || bytes[0] != 'P' || bytes[1] != 'K') {
            return new String(bytes, UTF_8);
        }
        StringBuilder text = new StringBuilder();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                text.append(entry.getName()).append(textOf(zip.readAllBytes()));
            }
        }
        return text.toString();
    }
}
