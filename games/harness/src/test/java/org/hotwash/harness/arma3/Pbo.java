package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A packed addon, read back. Its files are text, by their paths with backslashes. */
record Pbo(Map<String, String> properties, Map<String, String> files) {
    private static final int PROPERTIES = 0x56657273;
    private static final int ENTRY_BYTES = 20;

    static Pbo built() throws IOException {
        return read(Make.make("@hotwash/addons/hotwash.pbo"));
    }

    /** Fails unless the layout and the checksum are right. */
    static Pbo read(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        Pbo pbo = new Pbo(new LinkedHashMap<>(), new LinkedHashMap<>());
        assertThat(text(bytes)).isEmpty();
        assertThat(storedSize(bytes, PROPERTIES)).isZero();
        for (String key = text(bytes); !key.isEmpty(); key = text(bytes)) {
            pbo.properties.put(key, text(bytes));
        }
        Map<String, Integer> sizes = new LinkedHashMap<>();
        for (String name = text(bytes); !name.isEmpty(); name = text(bytes)) {
            sizes.put(name, storedSize(bytes, 0));
        }
        assertThat(take(bytes, ENTRY_BYTES)).containsOnly(0);
        sizes.forEach((name, size) -> pbo.files.put(name, new String(take(bytes, size), UTF_8)));
        byte[] checksum = sha1(Arrays.copyOf(bytes.array(), bytes.position()));
        assertThat(bytes.get()).isZero();
        assertThat(take(bytes, bytes.remaining())).as("the checksum").isEqualTo(checksum);
        return pbo;
    }

    /** By a path as the game writes it, which begins with a backslash and the prefix. */
    String source(String path) {
        String root = "\\" + properties.get("prefix") + "\\";
        assertThat(path).startsWith(root);
        assertThat(files).containsKey(path.substring(root.length()));
        return files.get(path.substring(root.length()));
    }

    private static int storedSize(ByteBuffer bytes, int method) {
        assertThat(bytes.getInt()).as("an entry's method").isEqualTo(method);
        take(bytes, ENTRY_BYTES - 2 * Integer.BYTES);
        return bytes.getInt();
    }

    private static String text(ByteBuffer bytes) {
        int size = 0;
        while (bytes.get(bytes.position() + size) != 0) {
            size++;
        }
        return new String(take(bytes, size + 1), 0, size, UTF_8);
    }

    private static byte[] take(ByteBuffer bytes, int size) {
        byte[] taken = new byte[size];
        bytes.get(taken);
        return taken;
    }

    private static byte[] sha1(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-1").digest(bytes);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
