package org.hotwash.harness.arma3;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.util.HexFormat;
import java.util.Map;
import org.hotwash.harness.TempFolders;

/** A Windows of the tests' own, which takes seconds to make and so lasts as long as they do. */
final class Wine {
    private static Path prefix;

    private Wine() {}

    /** Has the command run under Wine. */
    static synchronized ProcessBuilder running(ProcessBuilder command) throws IOException {
        String wine = Make.tool("wine64");
        if (prefix == null) {
            prefix = Files.createTempDirectory("hotwash-wine");
            Runtime.getRuntime().addShutdownHook(new Thread(Wine::remove));
            run(Make.tool("wineserver"), "--persistent=60");
            run(wine, "wineboot", "--init");
        }
        command.command().add(0, wine);
        return inPrefix(command);
    }

    /** Adds a certificate to the trusted roots. Wine's certutil cannot, so this writes what Windows' would. */
    static void trust(Path pem) throws IOException {
        try (InputStream file = Files.newInputStream(pem)) {
            byte[] encoded = CertificateFactory.getInstance("X.509")
                    .generateCertificate(file)
                    .getEncoded();
            HexFormat hex = HexFormat.of().withUpperCase();
            String key = "HKLM\\Software\\Microsoft\\SystemCertificates\\Root\\Certificates\\"
                    + hex.formatHex(MessageDigest.getInstance("SHA-1").digest(encoded));
            // The property that holds a certificate is number 32.
            String blob =
                    "2000000001000000" + hex.toHexDigits(Integer.reverseBytes(encoded.length)) + hex.formatHex(encoded);
            run(running(new ProcessBuilder("reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob, "/f"))
                    .command()
                    .toArray(String[]::new));
        } catch (GeneralSecurityException failure) {
            throw new IOException(failure);
        }
    }

    private static ProcessBuilder inPrefix(ProcessBuilder command) {
        // The overrides keep Wine from offering to download .NET and a browser, and from adding to the user's menus.
        command.environment()
                .putAll(Map.of(
                        "WINEPREFIX", prefix.toString(),
                        "WINEDEBUG", "-all",
                        "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=",
                        "LC_ALL", "C.UTF-8"));
        return command;
    }

    /** Its output is not read, since Wine's services would keep the pipe open. */
    private static void run(String... words) throws IOException {
        inPrefix(new ProcessBuilder(words))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start()
                .onExit()
                .join();
    }

    private static void remove() {
        try {
            run(Make.tool("wineserver"), "--kill");
            run(Make.tool("wineserver"), "--wait");
            TempFolders.delete(prefix);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
