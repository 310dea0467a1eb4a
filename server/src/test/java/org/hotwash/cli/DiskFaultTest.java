package org.hotwash.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.Mission;
import org.hotwash.testing.OcapFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes on a small disk of their own, which also holds the system's temp folder. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class DiskFaultTest {
    private static final String TOKEN = "token-of-a-script";

    @TempDir
    Path folder;

    private final List<HotwashProcess> started = new ArrayList<>();
    private Process mounts;
    private Path disk;

    @BeforeEach
    void mountASmallDisk() throws IOException {
        disk = Files.createDirectory(folder.resolve("disk")).toRealPath();
        mounts = new ProcessBuilder(
                        "sh",
                        "-c",
                        "exec unshare -rm sh -c 'mount -t tmpfs -o size=48m tmpfs disk && echo && exec cat'")
                .directory(folder.toFile())
                .start();
        assumeTrue(mounts.getInputStream().read() >= 0, "this system lets no test mount a disk of its own");
    }

    @AfterEach
    void stop() {
        started.forEach(HotwashProcess::close);
        mounts.destroy();
    }

    private List<String> entering(String... command) {
        List<String> words = new ArrayList<>(
                List.of("nsenter", "-U", "-m", "--preserve-credentials", "-t", String.valueOf(mounts.pid())));
        words.addAll(List.of(command));
        return words;
    }

    private void shell(String script) throws Exception {
        Process shell = new ProcessBuilder(entering("sh", "-c", "cd \"$0\" && " + script, disk.toString()))
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
    }

    private Path onDisk(String name) {
        return Path.of("/proc/" + mounts.pid() + "/root" + disk.resolve(name));
    }

    private HotwashProcess run(String... arguments) throws IOException {
        Map<String, String> environment = Map.of(
                "HOTWASH_DATA",
                disk.resolve("data").toString(),
                "HOTWASH_ADMIN_TOKEN",
                TOKEN,
                "JAVA_TOOL_OPTIONS",
                "-Djava.io.tmpdir=" + disk);
        started.add(HotwashProcess.runUnder(entering(), folder, environment, arguments));
        return started.get(started.size() - 1);
    }

    private static Api adminOf(HotwashProcess server) throws IOException {
        return new Api("http://127.0.0.1:" + server.awaitPort()).withToken(TOKEN);
    }

    private void fill() {
        try (OutputStream out =
                Files.newOutputStream(onDisk("ballast"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            while (true) {
                out.write(new byte[4096]);
            }
        } catch (IOException full) {
            assertThat(full).hasMessageContaining("No space");
        }
    }

    private void deleteOnTheFullDisk(Api admin, String id) throws IOException {
        fill();
        admin.send("DELETE", "/api/recordings/" + id).expect(204);
        fill();
        admin.send("DELETE", "/api/recordings/" + id + "?forever=true").expect(204);
    }

    private void deleteByCommandOnTheFullDisk(String id) throws IOException {
        fill();
        HotwashProcess delete = run("delete", "--forever", id);
        assertThat(delete.awaitExit()).as(delete.output()).isZero();
        assertThat(delete.output()).contains(id + " is deleted").doesNotContain("\tat ");
        assertThat(DurableFiles.list(onDisk("data/archive"), "*" + id + ".zip")).isEmpty();
    }

    @Test
    void anAdminCanDeleteOnAFullDiskAndIsToldWhyOtherThingsFail() throws IOException {
        HotwashProcess server = run("serve");
        Api admin = adminOf(server);
        List<String> ids = new ArrayList<>();
        for (String title : List.of("One", "Two", "Three", "Four", "Kept")) {
            ids.add(admin.upload(OcapFiles.gzipped(title)));
        }
        fill();
        assertThat(admin.send("POST", "/api/recordings", OcapFiles.gzipped("More"))
                        .problem(507))
                .contains("disk is full");
        assertThat(admin.patch(ids.get(4), "'title':'Renamed'").problem(507)).contains("disk is full");
        deleteOnTheFullDisk(admin, ids.get(0));
        deleteByCommandOnTheFullDisk(ids.get(1));

        server.terminate();
        fill();
        server = run("serve");
        admin = adminOf(server);
        deleteOnTheFullDisk(admin, ids.get(2));
        assertThat(admin.titles("")).containsExactlyInAnyOrder("Four", "Kept");

        server.terminate();
        Files.deleteIfExists(onDisk("data/.reserve"));
        deleteByCommandOnTheFullDisk(ids.get(3));
        assertThat(Files.readString(onDisk("data/archive/" + ids.get(3) + ".json")))
                .contains("trashedAt");
        fill();
        HotwashProcess list = run("list");
        assertThat(list.awaitExit()).isOne();
        assertThat(list.output()).contains("disk is full");
    }

    @Test
    void withAReadOnlyArchiveMissionsWaitInTheirJournals() throws Exception {
        shell("mkdir -p data/archive && touch data/archive/recording-old.draft"
                + " && mount --bind data/archive data/archive && mount -o remount,bind,ro data/archive");
        HotwashProcess server = run("serve");
        Api admin = adminOf(server);
        try (Game game = new Game(server.awaitPort())) {
            new Mission(game, "patient").start("Patient").frames(5).end();
        }
        server.awaitOutput("Could not finish");
        assertThat(admin.get("/ready").expect(503).text()).contains("archive");
        assertThat(admin.send("POST", "/api/recordings", OcapFiles.gzipped("More"))
                        .problem(507))
                .contains("read-only");

        shell("mount -o remount,bind,rw data/archive");
        Eventually.until(
                "the mission to be packaged",
                () -> !DurableFiles.list(onDisk("data/archive"), "*.zip").isEmpty());
    }
}
