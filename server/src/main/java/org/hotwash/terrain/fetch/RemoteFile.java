package org.hotwash.terrain.fetch;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.terrain.ByteSource;

/** A large file on a host, read by HTTP ranges. What is read in blocks stays in a folder, so that a fetch can resume. */
final class RemoteFile implements ByteSource {
    private static final Pattern RANGE = Pattern.compile("bytes (\\d{1,18})-\\d+/(\\d{1,18})");

    /** A PMTiles archive has its header and its root directory within this. */
    private static final int HEAD_BYTES = 16 << 10;

    private static final int BLOCK_BYTES = 256 << 10;

    /** Reading a terrain's heights or features takes far less. */
    private static final int MOST_BLOCKS = 2_048;

    private final MapClient client;
    private final String url;
    private final String host;
    private final Path work;
    private byte[] head = {};
    private long size = -1;
    private String version = "";
    private int blocksFetched;

    private RemoteFile(MapClient client, String url, Path work) throws IOException {
        this.client = client;
        this.url = url;
        this.work = work;
        host = Destinations.hostOf(url);
    }

    /** Empty if the host lacks it. */
    static Optional<RemoteFile> open(MapClient client, String url, Path work) throws IOException {
        RemoteFile file = new RemoteFile(client, url, work);
        Optional<byte[]> head = file.range(0, HEAD_BYTES);
        head.ifPresent(bytes -> file.head = bytes);
        return head.map(bytes -> file);
    }

    @Override
    public long size() {
        return size;
    }

    /** Changes with the file's content. */
    String identity() {
        return Digests.hex(url + size + version, 8);
    }

    private Optional<byte[]> range(long offset, int length) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        return client.send(url, Map.of("Range", "bytes=" + offset + "-" + (offset + length - 1)), answer -> {
                    if (answer.statusCode() == 200 && isPage(answer)) {
                        return Optional.empty();
                    }
                    Matcher range = RANGE.matcher(
                            answer.headers().firstValue("Content-Range").orElse(""));
                    if (!range.matches() || Long.parseLong(range.group(1)) != offset) {
                        throw new SourceException(host, "does not send parts of its archives, as HTTP ranges");
                    }
                    long total = Long.parseLong(range.group(2));
                    if (size >= 0 && (size != total || !version.equals(versionOf(answer.headers())))) {
                        throw new SourceException(host, "changed an archive while it was read");
                    }
                    size = total;
                    version = versionOf(answer.headers());
                    return Optional.of(new Exchange.Target(body, length));
                })
                .filter(found -> body.size() > 0)
                .map(found -> body.toByteArray());
    }

    private static boolean isPage(HttpResponse.ResponseInfo answer) {
        return answer.headers().firstValue("Content-Type").orElse("").startsWith("text/html");
    }

    static String versionOf(HttpHeaders headers) {
        return headers.firstValue("ETag")
                .filter(tag -> !tag.startsWith("W/"))
                .or(() -> headers.firstValue("Last-Modified"))
                .orElse("");
    }

    /** Asks for just these bytes. */
    @Override
    public byte[] read(long offset, int length) throws IOException {
        if (offset + length <= head.length || length == 0) {
            return length == 0 ? new byte[0] : Arrays.copyOfRange(head, (int) offset, (int) offset + length);
        }
        return range(offset, length)
                .filter(bytes -> bytes.length == length)
                .orElseThrow(() -> new SourceException(host, "sent an archive that is cut short"));
    }

    /** For a reader that goes through many small neighbouring parts. */
    ByteSource inBlocks() {
        return new ByteSource() {
            @Override
            public byte[] read(long offset, int length) throws IOException {
                return readInBlocks(offset, length);
            }

            @Override
            public long size() {
                return size;
            }
        };
    }

    private byte[] readInBlocks(long offset, int length) throws IOException {
        if (offset + length <= head.length) {
            return read(offset, length);
        }
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            long at = offset + bytes.position();
            try (FileChannel block = FileChannel.open(block(at / BLOCK_BYTES))) {
                if (block.read(bytes, at % BLOCK_BYTES) <= 0) {
                    throw new SourceException(host, "sent an archive that is cut short");
                }
            }
        }
        return bytes.array();
    }

    private Path block(long index) throws IOException {
        Path file = work.resolve(identity() + "-" + index);
        if (Files.notExists(file)) {
            if (++blocksFetched > MOST_BLOCKS) {
                throw Exchange.tooLarge(host, (long) MOST_BLOCKS * BLOCK_BYTES);
            }
            long offset = index * BLOCK_BYTES;
            Downloads.requireRoom(work, BLOCK_BYTES);
            DurableFiles.write(file, read(offset, (int) Math.max(0, Math.min(BLOCK_BYTES, size - offset))));
        }
        return file;
    }
}
