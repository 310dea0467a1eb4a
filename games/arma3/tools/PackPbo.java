import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Packs a folder as an Arma addon. Files carry no time, so the same sources give the same bytes. */
public final class PackPbo {
    private static final int PLAIN_FILE = 0;
    private static final int PROPERTIES = 0x56657273;

    private final ByteArrayOutputStream pbo = new ByteArrayOutputStream();

    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        if (arguments.length != 3 || !Files.isDirectory(Path.of(arguments[0]))) {
            System.err.println("Usage: java PackPbo.java FOLDER PREFIX OUTPUT.pbo");
            System.exit(2);
        }
        Path output = Path.of(arguments[2]).toAbsolutePath();
        Files.createDirectories(output.getParent());
        Files.write(output, new PackPbo().pack(arguments[1], filesIn(Path.of(arguments[0]))));
    }

    private static Map<String, byte[]> filesIn(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('/', '\\'), Files.readAllBytes(file));
            }
        }
        return files;
    }

    private byte[] pack(String prefix, Map<String, byte[]> files) throws NoSuchAlgorithmException {
        entry("", PROPERTIES, 0);
        text("prefix");
        text(prefix);
        text("");
        files.forEach((name, content) -> entry(name, PLAIN_FILE, content.length));
        entry("", PLAIN_FILE, 0);
        files.values().forEach(pbo::writeBytes);
        byte[] checksum = MessageDigest.getInstance("SHA-1").digest(pbo.toByteArray());
        pbo.write(0);
        pbo.writeBytes(checksum);
        return pbo.toByteArray();
    }

    /** Its five numbers are the method, the original size, one that is reserved, the time and the stored size. */
    private void entry(String name, int method, int size) {
        text(name);
        ByteBuffer numbers = ByteBuffer.allocate(5 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        pbo.writeBytes(numbers.putInt(method).putInt(size).putInt(0).putInt(0).putInt(size).array());
    }

    private void text(String text) {
        pbo.writeBytes(text.getBytes(UTF_8));
        pbo.write(0);
    }
}
