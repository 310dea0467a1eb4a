package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.PackageVerifier;
import org.hotwash.testing.Api;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageRoutesTest extends WithSite {
    private static final String UID = "76561198000000001";

    private String recordWithChat() throws IOException {
        game.as("chatty")
                .batch(
                        "{'seq':1,'kind':'start','worldName':'everon','missionName':'Raid','captureDelay':1}",
                        "{'seq':2,'kind':'entities','entities':[{'id':1,'type':'unit','name':'Able','isPlayer':true,'side':'WEST','uid':'"
                                + UID + "'}]}",
                        "{'seq':3,'kind':'frames','frameNum':0,'ms':0,'rows':[[1,100,200,0,90]]}",
                        "{'seq':4,'kind':'events','events':[{'frame':0,'ms':0,'type':'chat','name':'Able','uid':'" + UID
                                + "','text':'whisper'}]}");
        String id = liveId();
        game.batch("{'seq':5,'kind':'end'}");
        awaitReady(id);
        return id;
    }

    @Test
    void handsOutEntriesAsTheyAreStored() throws IOException {
        String id = recordWithChat();
        Map<String, byte[]> stored = Zips.read(server.packages().get(0));
        for (var entry : stored.entrySet()) {
            assertThat(admin.get(at(id) + "/package/" + entry.getKey())
                            .expect(200)
                            .body())
                    .isEqualTo(entry.getValue());
        }
        Api.Reply toBrowser = visitor.with("Accept-Encoding", "gzip, br").get(at(id) + "/package/tracks/00000.bin.gz");
        assertThat(toBrowser.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(toBrowser.body()).isEqualTo(stored.get("tracks/00000.bin.gz"));
    }

    @Test
    void entriesAreCachedByRevision() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        String manifest = at(id) + "/package/manifest.json";
        Api returning = visitor.with("If-None-Match", visitor.get(manifest).header("ETag"));
        assertThat(returning.get(manifest).expect(304).header("Cache-Control")).contains("no-cache");
        String pinned = manifest + "?v=" + visitor.json(at(id)).get("revision").asText();
        assertThat(visitor.get(pinned).header("Cache-Control")).contains("private", "immutable");
        admin.patch(id, "'title':'Renamed'");
        assertThat(returning.get(pinned).expect(200).header("Cache-Control")).contains("no-cache");
        admin.patch(id, "'hidden':true");
        returning.get(manifest).problem(404);
    }

    @Test
    void onlyAdminsGetUidsAndChat(@TempDir Path folder) throws IOException {
        String id = recordWithChat();
        visitor.get(at(id) + "/package/private/uids.json.gz").problem(403);
        assertThat(visitor.get(at(id) + "/package/tracks/%2E%2E/private/uids.json.gz")
                        .status())
                .isBetween(400, 404);
        assertThat(Recorded.read(Files.write(
                                folder.resolve("a.zip"),
                                admin.get(at(id) + "/download").body()))
                        .toString())
                .contains(UID, "whisper");
        assertThat(Recorded.read(Files.write(
                                folder.resolve("v.zip"),
                                visitor.get(at(id) + "/download").body()))
                        .toString())
                .contains("Able")
                .doesNotContain(UID, "whisper");
        assertThat(new String(Zips.gunzip(visitor.get(at(id) + "/export/ocap2").body()), UTF_8))
                .contains("Able")
                .doesNotContain(UID, "whisper");
    }

    @Test
    void whatAPackageHoldsBesidesItsEntriesIsNeverServed(@TempDir Path folder) throws IOException {
        Path source = Recorded.write(
                folder.resolve("p.zip"), MissionInfo.unknown(Instant.EPOCH), List.of(), List.of(), List.of());
        Zips.edit(source, folder.resolve("odd.zip"), entries -> entries.put("page.html", "<script>".getBytes(UTF_8)));
        Files.move(folder.resolve("odd.zip"), data.resolve("archive/odd.zip"));
        String id = PackageVerifier.verify(source).id();
        awaitReady(id);
        admin.get(at(id) + "/package/page.html").problem(404);
    }
}
