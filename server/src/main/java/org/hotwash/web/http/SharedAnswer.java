package org.hotwash.web.http;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * The body of an answer, which many clients can read at once. A small one is in memory. A large one is in a scratch
 * file, which is deleted when it is closed.
 */
public record SharedAnswer(
        String type, long length, byte[] inMemory, @Nullable FileChannel file) implements Closeable {
    private static final int MOST_IN_MEMORY = 2 << 20;

    /** Writes a body, and gives its media type. */
    public interface Maker {
        String writeTo(OutputStream out) throws IOException;

        /** Gzipped. */
        static Maker ofJson(IOSupplier<Object> value) {
            Maker plain = out -> {
                Json.MAPPER.writeValue(out, value.get());
                return Replies.JSON;
            };
            return plain.gzipped(false);
        }

        /** Quickly for a large file that few people fetch, and otherwise well. */
        default Maker gzipped(boolean quickly) {
            return out -> {
                try (OutputStream gzip = new GZIPOutputStream(out, 1 << 16) {
                    {
                        def.setLevel(quickly ? Deflater.BEST_SPEED : Deflater.DEFAULT_COMPRESSION);
                    }
                }) {
                    return writeTo(gzip);
                }
            };
        }
    }

    static SharedAnswer make(Maker maker, Path scratchFolder) throws IOException {
        Draft draft = new Draft(scratchFolder);
        try {
            OutputStream out = new BufferedOutputStream(draft, 1 << 16);
            String type = maker.writeTo(out);
            out.flush();
            return draft.file == null
                    ? new SharedAnswer(type, draft.memory.size(), draft.memory.toByteArray(), null)
                    : new SharedAnswer(type, draft.file.size(), new byte[0], draft.file);
        } catch (IOException | RuntimeException | Error failure) {
            if (draft.file != null) {
                draft.file.close();
            }
            throw failure;
        }
    }

    InputStream open() {
        return file == null ? new ByteArrayInputStream(inMemory) : new FileInput(file);
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    private static final class Draft extends OutputStream {
        private final Path scratchFolder;
        private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
        private OutputStream target = memory;
        private @Nullable FileChannel file;

        Draft(Path scratchFolder) {
            this.scratchFolder = scratchFolder;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            SpareCores.giveWay();
            if (file == null && memory.size() + length > MOST_IN_MEMORY) {
                file = FileChannel.open(
                        Files.createTempFile(scratchFolder, "answer-", DurableFiles.DRAFT_SUFFIX),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
                target = Channels.newOutputStream(file);
                memory.writeTo(target);
            }
            target.write(bytes, offset, length);
        }
    }

    /** It keeps a position of its own, and leaves the file open for the other readers. */
    private static final class FileInput extends InputStream {
        private final FileChannel file;
        private long position;

        FileInput(FileChannel file) {
            this.file = file;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = file.read(ByteBuffer.wrap(bytes, offset, length), position);
            position += Math.max(0, count);
            return count;
        }
    }
}
