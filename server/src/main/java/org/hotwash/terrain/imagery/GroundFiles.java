package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.bytes.Text;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.ground.AsciiGrid;
import org.hotwash.terrain.ground.FeatureTiles;
import org.hotwash.terrain.ground.HeightJson;
import org.hotwash.terrain.ground.HeightPicture;
import org.hotwash.terrain.ground.HeightTiles;

/** Tells which kind of ground a single file holds. */
record GroundFiles(MapOverrides overrides) {
    private static final int START_BYTES = 512;
    private static final long MOST_EXPANDED_BYTES = 2L << 30;

    /** Whether a search of its folder should take it. */
    static boolean looksLikeGround(SourceFolder.Item file) throws IOException {
        return file.name()
                        .matches(
                                "(?is).*(\\.asc|_heights?\\.json|\\.meta\\.json)(\\.gz)?|(heightmap|features)\\.pmtiles")
                || (file.name().equalsIgnoreCase(GradMehFolder.DESCRIPTION)
                        && Text.decode(file.bytes(MapLimits.JSON_BYTES)).contains("\"grids\""))
                || (file.hasEnding("png") && HeightPicture.begins(file.head()));
    }

    /** Empty if it holds no ground. */
    Optional<GroundSource> source(SourceFolder folder, SourceFolder.Item file) throws IOException {
        List<String> names = new ArrayList<>(List.of(file.name().replaceFirst("(?i)(\\.[a-z]+)?(\\.gz)?$", "")));
        folder.upwards(folder.name().equalsIgnoreCase("tiles") ? 2 : 1).forEach(above -> names.add(above.name()));
        MapLabel label = MapLabel.named(names, "", "", "");
        byte[] head = read(file, in -> in.readNBytes(START_BYTES));
        String start = Text.decode(head).strip();
        if (HeightPicture.begins(head)) {
            return Optional.of(new GroundSource(label, () -> withPlaces(picture(file), folder)));
        } else if (start.startsWith("PM")) {
            return isGroundArchive(file)
                    ? Optional.of(new GroundSource(label, () -> archive(file, Double.NaN, "")))
                    : Optional.empty();
        } else if (AsciiGrid.begins(start) || file.hasEnding("asc(\\.gz)?")) {
            return Optional.of(new GroundSource(
                    label, () -> withPlaces(read(file, in -> AsciiGrid.read(in, "")), folder)));
        } else if (start.matches("(?s)\\[\\s*\\[.*")) {
            MapOverrides.Size size = overrides.size();
            return Optional.of(new GroundSource(
                    MapLabel.named(names, "", "reforger", ""),
                    () -> read(file, in -> HeightJson.read(in, size == null ? null : size.bounds(1), ""))));
        } else if (file.hasEnding("geojson(\\.gz)?")) {
            throw new BadMapException(
                    "it is one layer of a grad_meh export. Add the export's whole folder, or a zip of it");
        } else if (!start.startsWith("[") && !start.startsWith("{") && !file.hasEnding("json")) {
            return Optional.empty();
        }
        JsonNode content = file.json();
        return Optional.of(
                GradMehFolder.isDescription(content)
                        ? GradMehFolder.described(content, names)
                        : new GroundSource(label, () -> places(file)));
    }

    private GroundParts withPlaces(GroundParts heights, SourceFolder folder) throws IOException {
        Optional<SourceFolder.Item> beside = folder.item(PlacesFile.FILE);
        return beside.isEmpty() || overrides.places() != null ? heights : heights.with(places(beside.get()));
    }

    static GroundParts places(SourceFolder.Item file) throws IOException {
        List<MapWarning> warnings = new ArrayList<>();
        return new GroundParts("a list", "", null).places(PlacesFile.read(file, warnings), warnings);
    }

    private GroundParts picture(SourceFolder.Item file) throws IOException {
        HeightPicture.Range range = overrides.heightRange();
        String what = "a 16-bit grey PNG is read as heights, but does not say ";
        if (range == null) {
            throw new BadMapException(
                    what + (overrides.size() == null ? "how much ground it covers or " : "")
                            + "which heights black and white are. Give "
                            + (overrides.size() == null ? "its width and " : "")
                            + "its lowest and highest height in metres",
                    overrides.size() == null ? "size height-range" : "height-range");
        }
        MapOverrides.Size size = overrides.requireSize(what + "how much ground it covers");
        return HeightPicture.read(file.onDisk(), size.width(), size.depth(), range);
    }

    /** Nothing but its name tells an archive of heights from one of pictures. */
    static boolean isGroundArchive(SourceFolder.Item archive) throws IOException {
        try (FileChannel channel = FileChannel.open(archive.onDisk())) {
            return new PmTiles(ByteSource.of(channel)).isVector()
                    || archive.stem().toLowerCase(Locale.ROOT).contains("heightmap");
        }
    }

    /** The world's size is NaN if nothing gives it. */
    GroundParts archive(SourceFolder.Item file, double worldSize, String credit) throws IOException {
        Bounds given = overrides.size() != null
                ? overrides.size().bounds(1)
                : worldSize >= 1 && worldSize <= MapLimits.METRES ? Bounds.square(worldSize) : null;
        try (FileChannel channel = FileChannel.open(file.onDisk())) {
            ByteSource bytes = ByteSource.of(channel);
            PmTiles archive = new PmTiles(bytes);
            return archive.isVector()
                    ? FeatureTiles.readAll(bytes, given, credit)
                    : HeightTiles.read(bytes, archive.boundsOr(given), credit);
        }
    }

    /** For one of a folder's several files, so that a fault says which. */
    static <T> T naming(SourceFolder.Item file, IOSupplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (BadMapException | LimitedInput.PastLimitException unusable) {
            throw new BadMapException(file.name() + " cannot be used: " + unusable.getMessage());
        }
    }

    /** Gzipped or not, whatever its name says. */
    static <T> T read(SourceFolder.Item file, IOFunction<InputStream, T> reading) throws IOException {
        try (InputStream in = new BufferedInputStream(file.open())) {
            in.mark(2);
            boolean gzipped = (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
            in.reset();
            try (InputStream plain = gzipped ? new GZIPInputStream(in, 1 << 16) : in) {
                return reading.apply(new LimitedInput(plain, MOST_EXPANDED_BYTES));
            }
        } catch (ZipException | EOFException damage) {
            throw new BadMapException("the gzip file is cut short or damaged");
        }
    }
}
