package org.hotwash.ingest.logger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.formats.ImportLimits;
import org.hotwash.io.bytes.Text;

/** Athena's framing: fields between {@code <ath_sep>}, of which the last is {@code end}. */
final class AthenaFraming {
    private static final String SEPARATOR = "<ath_sep>";
    private static final byte[] END = (SEPARATOR + "end").getBytes(UTF_8);

    private final InputStream in;
    private final OutputStream out;
    /** Bytes and not text, since a character can straddle two reads. */
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    private int matched;

    AthenaFraming(Socket socket) throws IOException {
        in = new BufferedInputStream(socket.getInputStream());
        out = socket.getOutputStream();
    }

    void send(String... fields) throws IOException {
        out.write((String.join(SEPARATOR, fields) + SEPARATOR + "end").getBytes(UTF_8));
    }

    /** The command and its payload, or nothing if the socket's timeout passes first. */
    List<String> receive() throws IOException {
        try {
            while (matched < END.length) {
                int next = in.read();
                if (next < 0) {
                    throw new EOFException("the connection was closed");
                }
                ImportLimits.check(message.size(), ImportLimits.ITEM_CHARACTERS, "the length of a message");
                message.write(next);
                matched = next == END[matched] ? matched + 1 : next == END[0] ? 1 : 0;
            }
        } catch (SocketTimeoutException notYet) {
            return List.of();
        }
        List<String> fields = new ArrayList<>();
        for (String bytes :
                new String(message.toByteArray(), 0, message.size() - END.length, ISO_8859_1).split(SEPARATOR, -1)) {
            fields.add(Text.decode(bytes.getBytes(ISO_8859_1)).trim());
        }
        message.reset();
        matched = 0;
        return fields;
    }
}
