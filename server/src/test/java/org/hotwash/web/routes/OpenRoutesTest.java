package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;

class OpenRoutesTest extends WithSite {
    private static final String CONVERT = "/api/open/package?modified=2026-03-07";

    @Test
    void aFileComesBackAsItsDownloadWouldAndNothingIsKept() throws IOException {
        byte[] file = OcapFiles.gzipped("Raid");
        Api.Reply converted = visitor.send("POST", CONVERT, file).expect(200);
        assertThat(admin.titles("")).isEmpty();
        Eventually.until("the package to be gone", () -> scratchFiles().isEmpty());

        String id = admin.send("POST", "/api/recordings?modified=2026-03-07", file)
                .json()
                .get("id")
                .asText();
        Api.Reply download = admin.get(at(id) + "/download");
        assertThat(entriesOf(converted)).containsKey("verdicts.json.gz").isEqualTo(entriesOf(download));

        assertThat(admin.send("POST", CONVERT, download.body()).problem(422)).contains("not an Athena recording");
        assertThat(admin.send("POST", CONVERT, "minutes".getBytes(UTF_8)).problem(422))
                .contains("not a recording");
        // A few bytes that the library would take, and spend minutes on.
        String unit = "{'type':'vehicle','positions':[[[0,0],0,1,[],[0,1999999]]]}";
        String endless = "{'entities':[" + String.join(",", Collections.nCopies(11, unit)) + "]}";
        assertThat(admin.send("POST", CONVERT, Game.json(endless).getBytes(UTF_8))
                        .problem(422))
                .contains("past the limit of 20000000");
        assertThat(scratchFiles()).isEmpty();
    }

    @Test
    void sendersAreLimitedInSizeNumberAndRate() throws IOException {
        try (Socket large = begin((32 << 20) + 1)) {
            assertThat(new String(large.getInputStream().readNBytes(12), UTF_8)).endsWith("413");
        }
        List<Socket> unfinished = new ArrayList<>();
        while (unfinished.size() < 4) {
            unfinished.add(begin(1000));
        }
        Eventually.until("four files to begin", () -> scratchFiles().size() == 4);
        assertThat(admin.send("POST", CONVERT).problem(503)).contains("limit of 4");
        for (Socket socket : unfinished) {
            socket.close();
        }
        Eventually.until(
                "their room to be free",
                () -> scratchFiles().isEmpty() && admin.send("POST", CONVERT).status() == 422);

        for (int attempt = unfinished.size(); attempt < 10; attempt++) {
            assertThat(visitor.send("POST", CONVERT).status()).isNotEqualTo(429);
        }
        visitor.send("POST", CONVERT).problem(429);
    }

    private Socket begin(int length) throws IOException {
        URI site = URI.create(visitor.url());
        Socket socket = new Socket(site.getHost(), site.getPort());
        String head = "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n{";
        socket.getOutputStream()
                .write(head.formatted(site.getPath() + CONVERT, length).getBytes(UTF_8));
        return socket;
    }

    private List<Path> scratchFiles() throws IOException {
        try (Stream<Path> files = Files.list(data.resolve("temp"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("open-"))
                    .toList();
        }
    }

    private static Map<String, String> entriesOf(Api.Reply reply) throws IOException {
        Map<String, String> entries = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(reply.body()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), Base64.getEncoder().encodeToString(zip.readAllBytes()));
            }
        }
        return entries;
    }
}
