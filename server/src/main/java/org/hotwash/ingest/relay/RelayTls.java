package org.hotwash.ingest.relay;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import org.hotwash.io.log.Failures;
import org.hotwash.settings.RelayAddress;

/**
 * Both ends of the link's TLS. To end a connection, close the plain socket: closing the secure one waits for a stalled
 * write.
 */
public final class RelayTls {
    private static final byte HANDSHAKE_RECORD = 22;
    private static final int HANDSHAKE_MS = 10_000;

    /** A client with TLS speaks at once, and one without waits for the relay's hello. */
    private static final int FIRST_BYTE_MS = 3_000;

    private RelayTls() {}

    /** The relay's end. It is empty if the client does not begin with TLS. */
    static Optional<Socket> accept(Socket plain, RelayCertificate certificate) throws IOException {
        plain.setSoTimeout(FIRST_BYTE_MS);
        try {
            if (plain.getInputStream().read() != HANDSHAKE_RECORD) {
                return Optional.empty();
            }
        } catch (SocketTimeoutException silent) {
            return Optional.empty();
        }
        plain.setSoTimeout(0);
        return Optional.of(certificate
                .sockets()
                .createSocket(plain, new ByteArrayInputStream(new byte[] {HANDSHAKE_RECORD}), true));
    }

    /** A client's end. It gives the same socket unless the address asks for TLS, and never falls back to that. */
    public static Socket secure(Socket plain, RelayAddress relay) throws IOException {
        if (!relay.usesTls()) {
            return plain;
        }
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, new TrustManager[] {new Pin(relay.fingerprint())}, null);
            SSLSocket secure =
                    (SSLSocket) context.getSocketFactory().createSocket(plain, relay.host(), relay.port(), true);
            int timeout = plain.getSoTimeout();
            secure.setSoTimeout(HANDSHAKE_MS);
            secure.startHandshake();
            secure.setSoTimeout(timeout);
            return secure;
        } catch (SSLException | GeneralSecurityException failure) {
            throw new IOException(
                    failure.getCause() instanceof CertificateException refusal
                            ? refusal.getMessage()
                            : "no secure connection could be made (" + Failures.describe(failure)
                                    + "). Check that the relay has HOTWASH_RELAY_TLS=true",
                    failure);
        }
    }

    /** Trusts one certificate, whatever its name and dates. */
    private record Pin(String fingerprint) implements X509TrustManager {
        @Override
        public void checkServerTrusted(X509Certificate[] chain, String keyExchange) throws CertificateException {
            if (!RelayCertificate.fingerprintOf(chain[0]).equals(fingerprint)) {
                throw new CertificateException(
                        "its certificate does not match the fingerprint. Copy the address again from the relay's log."
                                + " If it is the same, another machine is answering");
            }
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String keyExchange) throws CertificateException {
            throw new CertificateException("clients have no certificates");
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
