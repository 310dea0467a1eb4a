package org.hotwash.terrain.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.ProxyOutputStream;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.DurableFiles;

/** Fetches whole files into a folder. One that was cut off goes on from where it stopped. */
record Downloads(MapClient client, Path folder) {
    /** Journals may share the disk, and recording comes first. */
    private static final long SPARE_BYTES = 512L << 20;

    static void requireRoom(Path folder, long bytes) throws IOException {
        if (Files.createDirectories(folder).toFile().getUsableSpace() < bytes + SPARE_BYTES) {
            throw new IOException("the disk has less than the " + FileUtils.byteCountToDisplaySize(bytes + SPARE_BYTES)
                    + " free that this needs");
        }
    }

    /** Empty if the host lacks it. Progress is a share, told from another thread. */
    Optional<Path> get(String url, long limit, DoubleConsumer progress) throws IOException {
        Path whole = Files.createDirectories(folder).resolve(Digests.hex(url, 8));
        if (Files.exists(whole)) {
            return Optional.of(whole);
        }
        Path part = Path.of(whole + ".part");
        Path versionFile = Path.of(whole + ".version");
        try (FileChannel channel = FileChannel.open(part, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // The last byte is asked for again, so that the range is never empty.
            long held = Files.exists(versionFile) ? Math.max(0, channel.size() - 1) : 0;
            Map<String, String> headers = new HashMap<>();
            if (held > 0) {
                headers.put("Range", "bytes=" + held + "-");
                headers.put("If-Range", Files.readString(versionFile));
                headers.values().remove("");
            }
            Exchange.Receiver receiver = answer -> {
                long from = answer.statusCode() == 206 ? held : 0;
                long size = from
                        + answer.headers().firstValueAsLong("Content-Length").orElse(0);
                if (size > limit) {
                    throw Exchange.tooLarge(Destinations.hostOf(url), limit);
                }
                // As much again, for what is made from it.
                requireRoom(folder, 2 * size - from);
                channel.truncate(from).position(from);
                DurableFiles.write(
                        versionFile, RemoteFile.versionOf(answer.headers()).getBytes(UTF_8));
                OutputStream out = new ProxyOutputStream(Channels.newOutputStream(channel)) {
                    @Override
                    protected void afterWrite(int count) throws IOException {
                        requireRoom(folder, 0);
                        progress.accept(size > from ? (double) channel.position() / size : 0);
                    }
                };
                return Optional.of(new Exchange.Target(out, limit - from));
            };
            if (client.send(url, headers, receiver).isEmpty()) {
                return Optional.empty();
            }
        }
        DurableFiles.commit(part, whole);
        return Optional.of(whole);
    }
}
