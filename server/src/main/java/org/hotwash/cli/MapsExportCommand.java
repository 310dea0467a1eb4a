package org.hotwash.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.export.ocap.OcapMapExport;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Writes a survey or imported ground out, for another Hotwash or for an OCAP2 web server.")
final class MapsExportCommand extends LibraryCommand {
    enum Format {
        TERRAIN,
        OCAP2
    }

    @Parameters(paramLabel = "MAP", description = "A terrain's id, or its world.")
    private String map;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "terrain: one file, which hotwash maps add takes (the default). ocap2: a map folder.")
    private Format format = Format.TERRAIN;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description =
                    "The file to write. For ocap2, the folder to write the map's folder into, such as OCAP2's maps.")
    private Path output;

    @Override
    void run() throws IOException {
        Atlas atlas = atlas();
        String id = terrainId(atlas);
        if (format == Format.OCAP2) {
            writeFolder(atlas.terrains().read(id).orElseThrow(() -> new IOException(map + " has just been removed")));
        } else if (Files.isDirectory(output)) {
            throw new IOException(output + " is a folder. Name the file to write");
        } else {
            DurableFiles.write(output, Files.readAllBytes(atlas.terrains().fileOf(id)));
        }
    }

    private String terrainId(Atlas atlas) throws IOException {
        List<String> ids = atlas.terrains().all().stream()
                .filter(about ->
                        about.id().equalsIgnoreCase(map) || about.world().equals(Slugs.ofWorld(map)))
                .map(Terrain.About::id)
                .toList();
        if (ids.size() > 1) {
            throw new IOException("several terrains are of " + map + ". Name one: " + String.join(", ", ids));
        } else if (ids.isEmpty()) {
            throw new IOException(MapsCommand.existing(atlas, map)
                    + " is imagery, and only a survey or imported ground can be exported");
        }
        return ids.get(0);
    }

    /** It appears whole, and never over a map that OCAP2 already has. */
    private void writeFolder(Terrain terrain) throws IOException {
        if (!terrain.about().canBeDrawn()) {
            throw new IOException(map + " has only names or a grid, and nothing to draw");
        }
        Path draft = Files.createTempDirectory(Files.createDirectories(output), ".hotwash-");
        try {
            draw(terrain, draft);
            for (Path folder : DurableFiles.list(draft, "*")) {
                out().println(Files.move(folder, output.resolve(draft.relativize(folder))));
            }
        } finally {
            DurableFiles.deleteTree(draft);
        }
    }

    private void draw(Terrain terrain, Path draft) throws IOException {
        try (ProgressLine bar = new ProgressLine(err())) {
            OcapMapExport.write(
                    terrain,
                    (path, content) -> {
                        Path existing = output.resolve(Path.of(path).getName(0));
                        if (Files.exists(existing)) {
                            throw new IOException(existing + " is there already. Move it away first");
                        }
                        Files.createDirectories(
                                requireNonNull(draft.resolve(path).getParent()));
                        Files.write(draft.resolve(path), content);
                    },
                    share -> bar.show("Drawing", share));
        }
    }
}
