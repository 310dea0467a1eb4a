package org.hotwash.terrain.ground;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.bytes.Text;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.NumberText;
import org.hotwash.terrain.Raster;

/** Heights as an ESRI ASCII grid: a header of names and numbers, then the rows from the north. */
public final class AsciiGrid {
    private static final Set<String> KEYS = Set.of(
            "ncols",
            "nrows",
            "xllcorner",
            "yllcorner",
            "xllcenter",
            "yllcenter",
            "cellsize",
            "dx",
            "dy",
            "nodata_value");
    private static final double USUAL_NO_DATA = -9999;
    /** Bohemia's Terrain Builder puts every terrain's western edge here. */
    private static final double BUILDER_EASTING = 200_000;

    private static final double FURTHEST_CORNER = 100_000;
    private static final int LONGEST_WORD = 64;

    private final Reader text;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder word = new StringBuilder();
    private final Map<String, Double> header = new HashMap<>();
    private int at;
    private int end;
    private long line = 1;

    private AsciiGrid(Reader text) {
        this.text = text;
    }

    /** By its first characters. */
    public static boolean begins(String start) {
        return KEYS.stream().anyMatch(start.strip().toLowerCase(Locale.ROOT)::startsWith);
    }

    public static GroundParts read(InputStream in, String credit) throws IOException {
        return new AsciiGrid(Text.reader(in)).read(credit);
    }

    private GroundParts read(String credit) throws IOException {
        while (next() && KEYS.contains(word.toString().toLowerCase(Locale.ROOT))) {
            String key = word.toString().toLowerCase(Locale.ROOT);
            next();
            header.put(key, number());
        }
        double cell = figure(header.containsKey("dx") ? "dx" : "cellsize");
        if (Math.abs(header.getOrDefault("dy", cell) / cell - 1) > 1e-4) {
            throw new BadMapException("its cells are not square");
        }
        double west = first("xll", cell);
        double south = first("yll", cell);
        west -= Math.abs(west - BUILDER_EASTING) < FURTHEST_CORNER ? BUILDER_EASTING : 0;
        if (!(Math.abs(west) <= FURTHEST_CORNER && Math.abs(south) <= FURTHEST_CORNER)) {
            throw new BadMapException(
                    "its corner is at " + NumberText.metres(west) + " east and " + NumberText.metres(south)
                            + " north, but a game's terrain starts at 0, 0. Correct xllcorner and yllcorner");
        }
        // grad_meh writes the engine's vertices, from the origin, and is known by its corner of 0 and minus one cell.
        boolean vertices =
                header.containsKey("yllcorner") && Math.abs(west / cell - 0.5) + Math.abs(south / cell + 0.5) < 1e-3;
        Raster.Lattice lattice =
                new Raster.Lattice(vertices ? 0 : west, vertices ? 0 : south, cell, count("ncols"), count("nrows"));
        Raster heights = heights(lattice);
        Bounds bounds = vertices
                ? new Bounds(0, 0, lattice.columns() * cell, lattice.rows() * cell)
                : lattice.extent().grown(west == 0 && south == 0 ? 0 : cell / 2);
        return new GroundParts("ESRI ASCII", credit, bounds).heights(heights);
    }

    private Raster heights(Raster.Lattice lattice) throws IOException {
        HeightRows heights = new HeightRows(lattice);
        float noData = header.getOrDefault("nodata_value", USUAL_NO_DATA).floatValue();
        String promised = " the " + lattice.columns() + " by " + lattice.rows() + " heights that its header gives";
        for (int index = 0; index < lattice.size(); index++, next()) {
            if (word.isEmpty()) {
                throw new BadMapException("it ends after " + NumberText.of(index) + " of" + promised);
            }
            float metres = (float) number();
            heights.put(index % lattice.columns(), index / lattice.columns(), metres == noData ? Double.NaN : metres);
        }
        if (!word.isEmpty()) {
            throw new BadMapException("line " + line + " has more than" + promised);
        }
        return heights.finish();
    }

    /** Of the first cell's centre. */
    private double first(String axis, double cell) throws BadMapException {
        return header.containsKey(axis + "center") ? figure(axis + "center") : figure(axis + "corner") + cell / 2;
    }

    private double figure(String key) throws BadMapException {
        Double value = header.get(key);
        if (value == null) {
            throw new BadMapException("its header has no " + key
                    + (word.isEmpty() ? "" : " before " + quoted(word) + " on line " + line));
        }
        return value;
    }

    private int count(String key) throws BadMapException {
        int count = JsonValues.index(figure(key));
        if (count < 0) {
            throw new BadMapException("its " + key + " is not a whole number from 2 up");
        }
        return count;
    }

    /** Only spaces part the values, so a comma is a decimal one, as GIS programs write it in some languages. */
    private double number() throws BadMapException {
        String figures = word.toString();
        try {
            return figures.equalsIgnoreCase("nan") ? Double.NaN : Double.parseDouble(figures.replace(',', '.'));
        } catch (NumberFormatException notNumber) {
            throw new BadMapException("line " + line + " has " + quoted(figures) + " where a number must be");
        }
    }

    static String quoted(CharSequence value) {
        return "\"" + value.subSequence(0, Math.min(value.length(), 24)) + "\"";
    }

    /** False, with an empty word, at the end. */
    private boolean next() throws IOException {
        word.setLength(0);
        for (; word.length() < LONGEST_WORD; at++) {
            if (at >= end) {
                at = 0;
                end = text.read(buffer);
                if (end < 0) {
                    return !word.isEmpty();
                }
            }
            if (buffer[at] > ' ' && buffer[at] != '\u00A0') {
                word.append(buffer[at]);
            } else if (!word.isEmpty()) {
                return true;
            } else if (buffer[at] == '\n') {
                line++;
            }
        }
        throw new BadMapException(
                "line " + line + " has " + quoted(word) + " and more without a space, where a number must be");
    }
}
