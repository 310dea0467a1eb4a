package org.hotwash.ingest.relay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateEncodingException;
import java.util.HexFormat;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;
import org.hotwash.settings.Settings;

/** A relay's self-signed certificate. Clients know it by its fingerprint, so the relay needs no domain name. */
public record RelayCertificate(SSLSocketFactory sockets, String fingerprint) {
    private static final String NAME = "certificate.p12";
    private static final String ALIAS = "relay";

    /** The format demands one. The file's permissions are what guards the key. */
    private static final String PASSWORD = "hotwash";

    static RelayCertificate readOrMake(Settings settings) throws IOException {
        if (!Files.exists(fileOf(settings))) {
            make(fileOf(settings));
        }
        return read(settings);
    }

    public static RelayCertificate read(Settings settings) throws IOException {
        Path file = fileOf(settings);
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(in, PASSWORD.toCharArray());
            if (!store.isKeyEntry(ALIAS)) {
                throw new IOException("it is not a relay's");
            }
            KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
            keys.init(store, PASSWORD.toCharArray());
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), null, null);
            return new RelayCertificate(context.getSocketFactory(), fingerprintOf(store.getCertificate(ALIAS)));
        } catch (IOException | GeneralSecurityException failure) {
            throw new IOException(
                    "Cannot read the relay's certificate " + file + " (" + Failures.describe(failure)
                            + "). Restore it, or delete it and give each logger the new address",
                    failure);
        }
    }

    static String fingerprintOf(Certificate certificate) throws CertificateEncodingException {
        return HexFormat.of().formatHex(Digests.sha256().digest(certificate.getEncoded()));
    }

    private static Path fileOf(Settings settings) {
        return Relay.folderOf(settings).resolve(NAME);
    }

    /** Java has no public class that makes a certificate, but each runtime has keytool. */
    private static void make(Path file) throws IOException {
        // Only its owner can read a temporary folder or file.
        Path scratch = Files.createTempDirectory(file.toAbsolutePath().getParent(), "keytool");
        try {
            Process keytool = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "keytool")
                                    .toString(),
                            "-genkeypair",
                            "-keyalg",
                            "EC",
                            "-alias",
                            ALIAS,
                            "-dname",
                            "CN=hotwash-relay",
                            "-validity",
                            "36500",
                            "-storetype",
                            "PKCS12",
                            "-storepass",
                            PASSWORD,
                            "-keystore",
                            NAME)
                    .directory(scratch.toFile())
                    .redirectErrorStream(true)
                    .start();
            keytool.getOutputStream().close();
            String output = new String(keytool.getInputStream().readAllBytes(), Charset.defaultCharset());
            if (keytool.onExit().join().exitValue() != 0) {
                throw new IOException(output.strip());
            }
            Path draft = Files.createTempFile(scratch, "certificate", DurableFiles.DRAFT_SUFFIX);
            DurableFiles.commit(Files.write(draft, Files.readAllBytes(scratch.resolve(NAME))), file);
        } catch (IOException failure) {
            throw new IOException(
                    "Cannot make the relay's certificate with Java's keytool: " + Failures.describe(failure), failure);
        } finally {
            DurableFiles.deleteTree(scratch);
        }
    }
}
