package org.hotwash.app;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.operation.DataLocations;
import org.hotwash.cluster.FolderMirror;
import org.hotwash.cluster.s3.Bucket;
import org.hotwash.cluster.s3.BucketStore;
import org.hotwash.cluster.s3.ChangeCounter;
import org.hotwash.cluster.s3.LocalCopies;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.feed.SiteExposure;
import org.hotwash.io.database.Database;
import org.hotwash.io.file.DiskReserve;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Store;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Where the settings say that things are kept: on this machine, or in a database and a bucket that nodes share. */
public final class Stores implements Closeable {

    private final Settings settings;
    private final Path data;
    private @Nullable Database database;

    private Stores(Settings settings) {
        this.settings = settings;
        data = settings.get(Settings.DATA);
    }

    /** Nothing is opened until it is needed. */
    public static Stores of(Settings settings) {
        return new Stores(settings);
    }

    public boolean hasBucket() {
        return settings.isSet(Settings.S3_URL);
    }

    synchronized Database database() throws IOException {
        if (database == null) {
            database = settings.isSet(Settings.DATABASE_URL)
                    ? Database.open(settings.get(Settings.DATABASE_URL))
                    : Database.open(data);
        }
        return database;
    }

    Store archive() throws IOException {
        if (hasBucket()) {
            return inBucket("archive/");
        }
        return new FolderStore(settings.archiveFolder());
    }

    /** On each disk that deleting a recording writes to. */
    DiskReserve reserve() {
        Path archive = settings.archiveFolder();
        try {
            return hasBucket() || Files.getFileStore(archive).equals(Files.getFileStore(data))
                    ? new DiskReserve(data)
                    : new DiskReserve(data, archive);
        } catch (IOException cannotTell) {
            return new DiskReserve(data, archive);
        }
    }

    Store diagnostics() {
        return hasBucket()
                ? inBucket(Diagnoses.FOLDER + "/", ChangeCounter.NOT_NEEDED)
                : new FolderStore(data.resolve(Diagnoses.FOLDER));
    }

    /** Holds the credentials. */
    public Store root() throws IOException {
        return hasBucket() ? inBucket("") : new FolderStore(data);
    }

    public CredentialFile credentials() throws IOException {
        return new CredentialFile(root(), hasBucket() ? database().lock() : SharedLock.ofData(data));
    }

    /** Each node has its own, since each may have its own proxy. */
    public SiteExposure exposure() {
        return new SiteExposure(
                Stream.of(Settings.PUBLIC_URL, Settings.URL_PREFIX)
                        .filter(settings::isSet)
                        .map(Setting::name)
                        .toList(),
                data);
    }

    /** It opens no catalog, and so creates nothing. */
    public CredentialFile credentialsToRead() {
        return new CredentialFile(
                hasBucket() ? inBucket("", ChangeCounter.UNCOUNTED) : new FolderStore(data), SharedLock.NONE);
    }

    public DataLocations dataLocations() throws IOException {
        Map<String, Store> maps = new HashMap<>();
        for (String folder : DataLocations.MAP_FOLDERS) {
            maps.put(folder, maps(folder));
        }
        return new DataLocations(
                archive(), root(), maps, settings.tempFolder(), settings.outboxFolder(), data.resolve("logger"));
    }

    private Store maps(String folder) throws IOException {
        return hasBucket()
                ? inBucket("maps/" + folder + "/")
                : new FolderStore(settings.mapsFolder().resolve(folder));
    }

    /** Maps are read tile by tile, so each node keeps a whole copy of the bucket's. None without a bucket. */
    public List<FolderMirror> mapMirrors() throws IOException {
        List<FolderMirror> mirrors = new ArrayList<>();
        for (String folder : hasBucket() ? DataLocations.MAP_FOLDERS : List.<String>of()) {
            mirrors.add(new FolderMirror(settings.mapsFolder().resolve(folder), maps(folder)));
        }
        return mirrors;
    }

    public Bucket bucket() {
        if (!settings.isSet(Settings.S3_ACCESS_KEY) || !settings.isSet(Settings.S3_SECRET_KEY)) {
            throw new BadSettingException("HOTWASH_S3_URL needs HOTWASH_S3_ACCESS_KEY and HOTWASH_S3_SECRET_KEY");
        }
        return new Bucket(
                settings.get(Settings.S3_URL),
                settings.get(Settings.S3_REGION),
                settings.get(Settings.S3_ACCESS_KEY),
                settings.get(Settings.S3_SECRET_KEY));
    }

    private Store inBucket(String folder) throws IOException {
        return inBucket(folder, new ChangeCounter(database().jdbi()));
    }

    private Store inBucket(String folder, ChangeCounter changes) {
        return new BucketStore(
                bucket(), folder, new LocalCopies(data.resolve("copies").resolve(folder)), changes);
    }

    @Override
    public synchronized void close() {
        if (database != null) {
            database.close();
        }
    }
}
