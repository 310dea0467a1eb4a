package org.hotwash.app.operation;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.ingest.relay.RelayCertificate;
import org.hotwash.ingest.relay.RelayLines;
import org.hotwash.ingest.relay.RelayTls;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.publish.OcapWeb;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.RelayAddress;
import org.hotwash.settings.Settings;
import org.jdbi.v3.core.JdbiException;

/** Tries what the settings name, and says how to mend what fails. It changes nothing, and a server may be running. */
public record Doctor(Settings settings, Consumer<Finding> report) {
    private static final int TIMEOUT_MS = 5_000;

    /** The remedy is empty if all is well. */
    public record Finding(String subject, String state, String remedy) {}

    public void examine(String subject, String remedy, IOSupplier<String> examination) {
        try {
            report.accept(new Finding(subject, examination.get(), ""));
        } catch (IOException | JdbiException | BadSettingException failure) {
            report.accept(new Finding(subject, Failures.describe(failure), remedy));
        }
    }

    public void examineFolders() {
        try (Disks disks = new Disks(settings)) {
            for (Disks.Folder folder : disks.folders()) {
                String setting = folder.name().equals("data")
                        ? "HOTWASH_DATA"
                        : "HOTWASH_" + folder.name().toUpperCase(Locale.ROOT) + "_DIR";
                examine(
                        "The " + folder.name() + " folder",
                        "Let the user who runs Hotwash write there, or change " + setting + ".",
                        () -> {
                            if (!Files.isDirectory(folder.nearestExisting())) {
                                throw new IOException(folder.nearestExisting() + " is a file, not a folder");
                            }
                            Readiness.hasRoom(folder.nearestExisting()).run();
                            return folder.path() + (Files.exists(folder.path()) ? "" : " can be made") + ", with "
                                    + folder.freeBytes() / 1_000_000_000 + " GB free";
                        });
            }
            disks.warning()
                    .ifPresent(warning ->
                            report.accept(new Finding("Disk space", "it is below HOTWASH_DISK_WARNING", warning)));
        }
    }

    public void examinePorts() {
        examine("The HTTP port", "Stop the program that has it, or change LISTEN_ADDR.", () -> {
            ListenAddress address = settings.get(Settings.LISTEN_ADDR);
            return isFree(address) ? address + " is free" : address + " has " + askReadiness(address);
        });
        if (settings.isSet(Settings.RELAY_ADDR)) {
            examine(
                    "The relay's port",
                    "Check HOTWASH_RELAY_ADDR and HOTWASH_RELAY_KEY, and stop any other program that has the port.",
                    () -> {
                        ListenAddress address = settings.get(Settings.RELAY_ADDR);
                        if (!settings.isSet(Settings.RELAY_KEY)
                                && (address.host().isEmpty()
                                        || !InetAddress.getByName(address.host())
                                                .isLoopbackAddress())) {
                            throw new IOException("other machines could reach " + address + ", and there is no key");
                        }
                        return isFree(address)
                                ? address + " is free"
                                : address + ": "
                                        + join(new RelayAddress(
                                                hostOf(address),
                                                address.port(),
                                                false,
                                                settings.get(Settings.RELAY_TLS)
                                                        ? RelayCertificate.read(settings)
                                                                .fingerprint()
                                                        : ""));
                    });
        }
    }

    private static boolean isFree(ListenAddress address) throws IOException {
        try (ServerSocket socket = new ServerSocket(
                address.port(), 1, address.host().isEmpty() ? null : InetAddress.getByName(address.host()))) {
            return socket.isBound();
        } catch (IOException failure) {
            if (Failures.describe(failure).contains("in use")) {
                return false;
            }
            throw new IOException("cannot listen on " + address + ": " + Failures.describe(failure), failure);
        }
    }

    private static String hostOf(ListenAddress address) throws IOException {
        return address.host().isEmpty() || InetAddress.getByName(address.host()).isAnyLocalAddress()
                ? "127.0.0.1"
                : address.host();
    }

    private static String askReadiness(ListenAddress address) throws IOException {
        HttpURLConnection request = (HttpURLConnection)
                URI.create("http://" + new ListenAddress(hostOf(address), address.port()) + "/ready")
                        .toURL()
                        .openConnection(Proxy.NO_PROXY);
        request.setConnectTimeout(TIMEOUT_MS);
        request.setReadTimeout(TIMEOUT_MS);
        request.setInstanceFollowRedirects(false);
        JsonNode answer;
        try (InputStream body = request.getResponseCode() < 400 ? request.getInputStream() : request.getErrorStream()) {
            answer = Json.MAPPER.readTree(body == null ? new byte[0] : body.readNBytes(1000));
        } catch (IOException notOurs) {
            answer = Json.MAPPER.missingNode();
        }
        if (!answer.has("ready")) {
            throw new IOException("another program has " + address);
        }
        return answer.path("ready").asBoolean()
                ? "a Hotwash that is ready"
                : "a Hotwash whose log says why these fail: " + answer.path("failing");
    }

    public void examineOcap() {
        if (settings.uploads()) {
            examine(
                    "OCAP2",
                    "OCAP_WEB_URL must be the address that opens its player, and OCAP_API_SECRET the secret in its setting.json.",
                    () -> {
                        new OcapWeb(settings.get(Settings.OCAP_WEB_URL), settings.get(Settings.OCAP_API_SECRET))
                                .trySecret();
                        return settings.get(Settings.OCAP_WEB_URL) + " takes the secret";
                    });
        }
    }

    public void examineRelays() {
        if (settings.isSet(Settings.LOGGER_SERVER) || settings.isSet(Settings.LOGGER_PORT)) {
            for (RelayAddress relay : settings.relays()) {
                examine(
                        "The relay " + relay,
                        "Start it, open its port in the firewall, and give both ends the same HOTWASH_RELAY_KEY.",
                        () -> join(relay));
            }
        }
    }

    /** Not as a logger, so that the relay keeps what it has for the real one. */
    private String join(RelayAddress relay) throws IOException {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(relay.host(), relay.port()), TIMEOUT_MS);
            socket.setSoTimeout(TIMEOUT_MS);
            if (relay.athena()) {
                return "something listens there";
            }
            Socket link = RelayTls.secure(socket, relay);
            InputStream in = new BufferedInputStream(link.getInputStream());
            JsonNode hello = RelayLines.read(in, 1 << 16);
            RelayLines.requireNoRefusal(hello);
            if (!hello.path("protocol").asText().equals(RelayLines.PROTOCOL)) {
                throw new IOException("what answers is no Hotwash relay");
            }
            RelayLines.write(
                    link.getOutputStream(), RelayLines.of("join").put("key", settings.get(Settings.RELAY_KEY)));
            JsonNode answer = RelayLines.read(in, 1 << 16);
            if (!answer.path("type").asText().equals("welcome")) {
                throw new IOException("it refuses: " + answer.path("reason").asText());
            }
            return "the relay lets this Hotwash join";
        } catch (UnknownHostException unknown) {
            throw new IOException("there is no such host", unknown);
        }
    }
}
