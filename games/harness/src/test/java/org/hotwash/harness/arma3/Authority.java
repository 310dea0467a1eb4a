package org.hotwash.harness.arma3;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A private certificate authority, made with openssl as an admin would. */
final class Authority {
    private static final String PASSWORD = "password";
    private static final String NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";

    private final Path folder;

    Authority(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        Files.writeString(folder.resolve("index"), "");
        Files.writeString(folder.resolve("ca.conf"), """
                [own]
                database = index
                new_certs_dir = .
                serial = serial
                default_md = sha256
                unique_subject = no
                copy_extensions = copy
                policy = names
                [names]
                commonName = supplied
                """);
        openssl("req -x509 " + NEW_KEY + " -keyout ca.key -out ca.pem -days 2 -subj /CN=" + folder.getFileName());
    }

    /** Its own certificate, in PEM form. */
    Path certificate() {
        return folder.resolve("ca.pem");
    }

    /** What a server needs to show a valid certificate of this name. */
    SSLContext issue(String name) throws IOException {
        return issue(name, "-days 2");
    }

    SSLContext issueExpired(String name) throws IOException {
        return issue(name, "-startdate 20200101000000Z -enddate 20200401000000Z");
    }

    private SSLContext issue(String name, String period) throws IOException {
        openssl("req " + NEW_KEY + " -keyout site.key -out site.csr -subj /CN=" + name + " -addext subjectAltName=DNS:"
                + name);
        openssl(
                "ca -batch -config ca.conf -name own -rand_serial -cert ca.pem -keyfile ca.key -in site.csr -out site.pem "
                        + period);
        openssl("pkcs12 -export -in site.pem -inkey site.key -certfile ca.pem -out site.p12 -passout pass:" + PASSWORD);
        try (InputStream file = Files.newInputStream(folder.resolve("site.p12"))) {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(file, PASSWORD.toCharArray());
            KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
            keys.init(store, PASSWORD.toCharArray());
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), null, null);
            return context;
        } catch (GeneralSecurityException failure) {
            throw new IOException(failure);
        }
    }

    private void openssl(String arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(arguments.split(" ", -1)));
        words.add(0, Make.tool("openssl"));
        Make.run(new ProcessBuilder(words).directory(folder.toFile()));
    }
}
