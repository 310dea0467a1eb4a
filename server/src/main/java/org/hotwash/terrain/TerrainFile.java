package org.hotwash.terrain;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.BufferedOutputStream;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOBiFunction;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.file.ZipFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Slugs;
import org.jspecify.annotations.Nullable;

/** A terrain as one zip, which is how it is both stored and shared. docs/reference/survey.md has the format. */
public final class TerrainFile {
    public static final int MOST_POINTS_A_SIDE = 2_049;
    public static final int MOST_PLACES = 5_000;
    public static final int MOST_BUILDINGS = 300_000;
    public static final int MOST_WAY_POINTS = 500_000;
    /** Of any coordinate or length, in metres. */
    public static final double FURTHEST = 2e6;

    private static final String FORMAT = "hotwash-terrain";
    private static final int SURVEY_VERSION = 1;
    /** Adds imported ground. A survey is still written as version 1, which an older logger can take from a relay. */
    private static final int VERSION = 2;

    private static final String HEAD = "terrain.json";
    private static final String FEATURES = "features.json";
    private static final int HEAD_BYTES = 4 << 20;
    private static final int ENTRY_BYTES = 40 << 20;
    private static final int TENTHS = 10;
    /** In tenths, and beyond any value that a source may give. */
    private static final long UNKNOWN = -100_000_000;

    private static final ObjectReader HEAD_JSON = Json.limitedTo(40 * MOST_PLACES);

    /** A building takes fourteen tokens, and the shortest way six for each point. */
    private static final ObjectReader FEATURES_JSON = Json.limitedTo(14 * MOST_BUILDINGS + 7 * MOST_WAY_POINTS);

    private record Head(
            String format,
            int version,
            Terrain.About about,
            Raster.@Nullable Lattice heights,
            Raster.Lattice water,
            Raster.Lattice trees) {}

    private TerrainFile() {}

    static void write(Terrain terrain, Path file) throws IOException {
        Raster heights = terrain.heights();
        Head head = new Head(
                FORMAT,
                terrain.about().isSurvey() ? SURVEY_VERSION : VERSION,
                terrain.about(),
                heights == null ? null : heights.lattice(),
                terrain.water().lattice(),
                terrain.trees().lattice());
        try {
            checked(head);
            checked(terrain.features());
        } catch (IllegalArgumentException unusable) {
            throw new IOException("the terrain cannot be stored, since " + unusable.getMessage(), unusable);
        }
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.putNextEntry(new ZipEntry(HEAD));
            zip.write(Json.bytes(head));
            zip.putNextEntry(new ZipEntry(FEATURES));
            Json.MAPPER.writeValue(zip, terrain.features());
            if (heights != null) {
                writeRaster(zip, "heights.bin", heights);
            }
            writeRaster(zip, "water.bin", terrain.water());
            writeRaster(zip, "trees.bin", terrain.trees());
        }
    }

    private static void writeRaster(ZipOutputStream zip, String name, Raster raster) throws IOException {
        ByteWriter steps = new ByteWriter();
        long previous = 0;
        for (float value : raster.values()) {
            long tenths = Float.isNaN(value) ? UNKNOWN : Math.round((double) value * TENTHS);
            steps.signed(tenths - previous);
            previous = tenths;
        }
        zip.putNextEntry(new ZipEntry(name));
        zip.write(steps.toArray());
    }

    /** Whether this is a terrain's file, such as another Hotwash has exported. */
    public static boolean isTerrain(Path file) {
        try (ZipFile zip = ZipFiles.open(file)) {
            return zip.getEntry(HEAD) != null && zip.getEntry("trees.bin") != null;
        } catch (IOException | IllegalArgumentException noZip) {
            return false;
        }
    }

    static Terrain.About readAbout(Path file) throws IOException {
        return read(file, (zip, head) -> head.about());
    }

    static Terrain read(Path file) throws IOException {
        return read(
                file,
                (zip, head) -> new Terrain(
                        head.about(),
                        head.heights == null ? null : readRaster(zip, "heights.bin", head.heights),
                        readRaster(zip, "water.bin", head.water()),
                        readRaster(zip, "trees.bin", head.trees()),
                        checked(FEATURES_JSON.readValue(entry(zip, FEATURES, ENTRY_BYTES), Terrain.Features.class))));
    }

    private static <T> T read(Path file, IOBiFunction<ZipFile, Head, T> reading) throws IOException {
        try (ZipFile zip = ZipFiles.open(file)) {
            JsonNode head = HEAD_JSON.readTree(entry(zip, HEAD, HEAD_BYTES));
            require(head.path("format").asText().equals(FORMAT), "it is no terrain of Hotwash's");
            require(head.path("version").asInt() <= VERSION, "a newer release wrote it, so upgrade this Hotwash");
            return reading.apply(zip, checked(Json.MAPPER.treeToValue(head, Head.class)));
        } catch (JsonProcessingException malformed) {
            throw unreadable(file, Json.describe(malformed), malformed);
        } catch (ZipException
                | EOFException
                | CharConversionException
                | LimitedInput.PastLimitException
                | IllegalArgumentException damaged) {
            throw unreadable(file, Failures.describe(damaged), damaged);
        }
    }

    private static IOException unreadable(Path file, String cause, Exception failure) {
        return new IOException(file.getFileName() + " cannot be read as a terrain: " + cause, failure);
    }

    private static InputStream entry(ZipFile zip, String name, int limit) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        require(entry != null, "it has no " + name);
        return new LimitedInput(zip.getInputStream(entry), limit);
    }

    private static Raster readRaster(ZipFile zip, String name, Raster.Lattice lattice) throws IOException {
        ByteReader steps = new ByteReader(entry(zip, name, ENTRY_BYTES).readAllBytes());
        Raster raster = Raster.blank(lattice);
        long tenths = 0;
        for (int index = 0; index < lattice.size(); index++) {
            tenths += steps.signed();
            raster.values()[index] = tenths == UNKNOWN ? Float.NaN : (float) ((double) tenths / TENTHS);
        }
        return raster;
    }

    private static Head checked(Head head) {
        Terrain.About about = head.about();
        require(
                about != null && about.bounds() != null && about.surveyedAt() != null,
                "part of its description is missing");
        if (about.sources().isEmpty()) {
            require(about.isSurvey(), "its id is not a fingerprint");
            require(about.grid() != null && head.heights() != null, "part of its description is missing");
        } else {
            checkImported(about, head.heights() != null);
        }
        Bounds bounds = about.bounds();
        require(
                areNear(bounds.west(), bounds.south(), bounds.east(), bounds.north())
                        && bounds.width() >= 1
                        && bounds.depth() >= 1,
                "its bounds enclose nothing");
        require(about.places().size() <= MOST_PLACES, "its places are past the limit of " + MOST_PLACES);
        require(
                about.places().stream().allMatch(place -> place != null && areNear(place.east(), place.north())),
                "a place has no usable position");
        for (Raster.Lattice lattice : Arrays.asList(
                requireNonNullElse(head.heights(), Raster.NOTHING.lattice()), head.water(), head.trees())) {
            require(
                    lattice != null
                            && lattice.step() >= 1
                            && areNear(lattice.west(), lattice.south(), lattice.step())
                            && Math.min(lattice.columns(), lattice.rows()) > 0,
                    "a lattice is missing or empty");
            require(
                    Math.max(lattice.columns(), lattice.rows()) <= MOST_POINTS_A_SIDE,
                    "a lattice is past the limit of " + MOST_POINTS_A_SIDE + " points a side");
        }
        return head;
    }

    private static void checkImported(Terrain.About about, boolean hasHeights) {
        require(
                about.id().equals(Terrain.importedId(about.world(), about.game()))
                        && about.world().equals(Slugs.ofWorld(about.world()))
                        && about.game().equals(Slugs.of(about.game(), "")),
                "its id is not that of its world and game");
        require(
                about.sources().stream().allMatch(source -> source != null && source.part() != null)
                        && about.has(Terrain.Part.HEIGHTS) == hasHeights
                        && about.has(Terrain.Part.GRID) == (about.grid() != null),
                "its list of sources does not match its parts");
    }

    private static Terrain.Features checked(Terrain.Features features) {
        require(features != null, "its features are missing");
        long points = 0;
        for (List<Way> ways : List.of(features.roads(), features.rivers())) {
            for (Way way : ways) {
                require(
                        way != null
                                && way.points() != null
                                && way.size() >= 2
                                && areNear(way.points())
                                && areNear(way.width()),
                        "a road or river has no usable points");
                points += way.size();
            }
        }
        require(points <= MOST_WAY_POINTS, "its roads and rivers are past the limit of " + MOST_WAY_POINTS + " points");
        require(features.buildings().size() <= MOST_BUILDINGS, "its buildings are past the limit of " + MOST_BUILDINGS);
        require(
                features.buildings().stream()
                        .allMatch(house -> house != null
                                && areNear(
                                        house.east(),
                                        house.north(),
                                        house.width(),
                                        house.length(),
                                        house.bearing(),
                                        requireNonNullElse(house.height(), 0.0))),
                "a building has no usable position");
        return features;
    }

    private static boolean areNear(double... metres) {
        return Arrays.stream(metres).allMatch(value -> Math.abs(value) <= FURTHEST);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
