package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.io.file.DurableFiles;
import org.jdbi.v3.core.Jdbi;

/** A real PostgreSQL on loopback, started when a test first needs it and stopped with the JVM. */
public final class Postgres {
    private static final String USER = "hotwash";
    private static final String PASSWORD = "p@ss+word/of the db";
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static int port;

    private Postgres() {}

    /** The URL of a new, empty database. */
    public static synchronized String newDatabase() throws IOException {
        if (port == 0) {
            start();
        }
        String name = "library" + DATABASES.incrementAndGet();
        Jdbi.create("jdbc:postgresql://127.0.0.1:" + port + "/postgres", USER, PASSWORD)
                .useHandle(db -> db.execute("CREATE DATABASE " + name));
        return "postgres://%s:%s@127.0.0.1:%d/%s"
                .formatted(USER, URLEncoder.encode(PASSWORD, UTF_8).replace("+", "%20"), port, name);
    }

    private static void start() throws IOException {
        Path debian = Path.of("/usr/lib/postgresql");
        List<Path> versions = Files.isDirectory(debian) ? DurableFiles.list(debian, "*") : List.of();
        Path tools = Daemons.find(
                        "initdb",
                        versions.stream().map(version -> version.resolve("bin")).toList())
                .getParent();
        Path folder = Daemons.newFolder();
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        Path password = Files.writeString(folder.resolve("password"), PASSWORD);
        Files.setPosixFilePermissions(password, PosixFilePermissions.fromString("rw-r--r--"));
        // It refuses to run as root.
        String user = System.getProperty("user.name").equals("root")
                ? "setpriv --reuid=65534 --regid=65534 --clear-groups "
                : "";
        int chosen = Daemons.freePorts(1)[0];
        Daemons.start(
                folder,
                Map.of("PATH", tools + ":" + System.getenv("PATH")),
                "sh",
                "-c",
                user + "initdb -D db -N -E UTF8 --no-locale -A scram-sha-256 --pwfile=password -U " + USER + " && exec "
                        + user + "postgres -D db -F -h 127.0.0.1 -k '' -p " + chosen);
        Eventually.until(
                "PostgreSQL to start",
                () -> Files.readString(folder.resolve(Daemons.LOG)).contains("ready to accept connections"));
        port = chosen;
    }

    /** The same database by way of a new PgBouncer, which gives each transaction whichever connection is free. */
    public static String behindPooler(String url) throws IOException {
        Path pgbouncer = Daemons.find("pgbouncer", List.of(Path.of("/usr/sbin")));
        Path folder = Daemons.newFolder();
        int chosen = Daemons.freePorts(1)[0];
        Files.writeString(
                folder.resolve("pooler.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = users
                pool_mode = transaction
                ignore_startup_parameters = extra_float_digits
                """.formatted(URI.create(url).getPort(), chosen));
        Files.writeString(folder.resolve("users"), "\"" + USER + "\" \"" + PASSWORD + "\"\n");
        // It, too, refuses to run as root, and gives that up once it has read its files.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        String user = System.getProperty("user.name").equals("root") ? " -u nobody" : "";
        Daemons.start(folder, Map.of(), "sh", "-c", "exec " + pgbouncer + user + " pooler.ini");
        Eventually.until(
                "PgBouncer to start",
                () -> Files.readString(folder.resolve(Daemons.LOG)).contains("process up"));
        return url.replace(":" + port + "/", ":" + chosen + "/");
    }
}
