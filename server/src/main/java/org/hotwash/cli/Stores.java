package org.hotwash.cli;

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
import org.hotwash.feed.Exposure;
import org.hotwash.operation.Holdings;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.hotwash.storage.Database;
import org.hotwash.storage.FolderStore;
import org.hotwash.storage.Mirror;
import org.hotwash.storage.Reserve;
import org.hotwash.storage.SharedLock;
import org.hotwash.storage.Store;
import org.hotwash.storage.s3.Bucket;
import org.hotwash.storage.s3.BucketStore;
import org.hotwash.storage.s3.Changes;
import org.hotwash.storage.s3.Copies;
import org.jspecify.annotations.Nullable;

/** Where the settings say that things are kept: on this machine, or in a database and a bucket that nodes share. */
final class Stores implements Closeable {

    private final Settings settings;
    private final Path data;
    private @Nullable Database database;

    private Stores(Settings settings) {
        this.settings = settings;
        data = settings.get(Settings.DATA);
    }

    /** Nothing is opened until it is needed. */
    static Stores of(Settings settings) {
        return new Stores(settings);
    }

    boolean hasBucket() {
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
    Reserve reserve() {
        Path archive = settings.archiveFolder();
        try {
            return hasBucket() || Files.getFileStore(archive).equals(Files.getFileStore(data))
                    ? new Reserve(data)
                    : new Reserve(data, archive);
        } catch (IOException cannotTell) {
            return new Reserve(data, archive);
        }
    }

    /** Holds the credentials. */
    Store root() throws IOException {
        return hasBucket() ? inBucket("") : new FolderStore(data);
    }

    CredentialFile credentials() throws IOException {
        return new CredentialFile(root(), hasBucket() ? database().lock() : SharedLock.ofData(data));
    }

    /** Each node has its own, since each may have its own proxy. */
    Exposure exposure() {
        return new Exposure(
                Stream.of(Settings.PUBLIC_URL, Settings.URL_PREFIX)
                        .filter(settings::isSet)
                        .map(Setting::name)
                        .toList(),
                data);
    }

    /** It opens no catalog, and so creates nothing. */
    CredentialFile credentialsToRead() {
        return new CredentialFile(
                hasBucket() ? inBucket("", Changes.UNCOUNTED) : new FolderStore(data), SharedLock.NONE);
    }

    Holdings holdings() throws IOException {
        Map<String, Store> maps = new HashMap<>();
        for (String folder : Holdings.MAP_FOLDERS) {
            maps.put(folder, maps(folder));
        }
        return new Holdings(
                archive(), root(), maps, settings.tempFolder(), settings.outboxFolder(), data.resolve("logger"));
    }

    private Store maps(String folder) throws IOException {
        return hasBucket()
                ? inBucket("maps/" + folder + "/")
                : new FolderStore(settings.mapsFolder().resolve(folder));
    }

    /** Maps are read tile by tile, so each node keeps a whole copy of the bucket's. None without a bucket. */
    List<Mirror> mapMirrors() throws IOException {
        List<Mirror> mirrors = new ArrayList<>();
        for (String folder : hasBucket() ? Holdings.MAP_FOLDERS : List.<String>of()) {
            mirrors.add(new Mirror(settings.mapsFolder().resolve(folder), maps(folder)));
        }
        return mirrors;
    }

    Bucket bucket() {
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
        return inBucket(folder, new Changes(database().jdbi()));
    }

    private Store inBucket(String folder, Changes changes) {
        return new BucketStore(
                bucket(), folder, new Copies(data.resolve("copies").resolve(folder)), changes);
    }

    @Override
    public synchronized void close() {
        if (database != null) {
            database.close();
        }
    }
}
