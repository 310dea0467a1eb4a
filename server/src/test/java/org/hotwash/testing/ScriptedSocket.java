package org.hotwash.testing;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;

/** A connection whose other end says these bytes and hangs up. Nothing leaves the process. */
public final class ScriptedSocket extends Socket {
    private final InputStream in;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    public ScriptedSocket(byte[] said) {
        in = new ByteArrayInputStream(said);
    }

    public byte[] heard() {
        return out.toByteArray();
    }

    @Override
    public InputStream getInputStream() {
        return in;
    }

    @Override
    public OutputStream getOutputStream() {
        // A relay streams until its client goes, which this one does after the first delivery.
        return new FilterOutputStream(out) {
            private int flushes;

            @Override
            public void flush() throws IOException {
                if (++flushes > 1) {
                    throw new EOFException("the other end has hung up");
                }
            }
        };
    }

    @Override
    public InetAddress getInetAddress() {
        return InetAddress.getLoopbackAddress();
    }
}
