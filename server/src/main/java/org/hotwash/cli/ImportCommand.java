package org.hotwash.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hotwash.app.OpenLibrary;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Importer;
import org.hotwash.library.OcapSite;
import org.hotwash.library.history.HistoryScope;
import org.hotwash.mission.MissionInfo;
import org.hotwash.review.PackedReview;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description =
                "Adds OCAP v1 recordings, Athena's zips and Hotwash packages to the library, and prints the id of each.")
final class ImportCommand extends LibraryCommand {
    private static final Pattern RECORDING_NAME = Pattern.compile("(?i)[^.].*\\.(json|gz|zip)");

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A file, or a folder with .json, .gz and .zip files at any depth.")
    private List<Path> paths;

    @Option(names = "--restore", description = "Bring back recordings that were deleted. Otherwise they stay deleted.")
    private boolean restore;

    @Override
    void run() throws IOException {
        List<Path> files = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                int before = files.size();
                collect(path, files, problems);
                if (files.size() == before) {
                    problems.add(path + ": the folder has no .json, .gz or .zip file");
                }
            } else {
                files.add(path);
            }
        }
        List<MissionInfo> missions;
        try (OpenLibrary open = OpenLibrary.of(settings());
                FileImports imports = new FileImports(this, files.size())) {
            problems.forEach(imports::fail);
            Importer importer = PackedReview.importer(open.library());
            Importer.Change change = restore ? Importer.Change.RESTORE : Importer.Change.NONE;
            for (Path file : files) {
                imports.take(file, () -> importer.add(file, String.valueOf(file.getFileName()), change));
            }
            missions = imports.missions();
        }
        MapsFetchCommand.nameWorldsWithoutMap(this, atlas(), missions);
    }

    /** It follows no link to a folder, which might lead in a circle. */
    private static void collect(Path folder, List<Path> files, List<String> problems) {
        try {
            List<Path> all = DurableFiles.list(folder, "*");
            // In an archive folder, ID.json holds the edits of the package that ends in that id.
            Set<String> edits = all.stream()
                    .map(path -> String.valueOf(path.getFileName()).replaceFirst("^.*_(\\w{12})\\.zip$|.*", "$1.json"))
                    .collect(Collectors.toSet());
            for (Path path : all) {
                String name = String.valueOf(path.getFileName());
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    collect(path, files, problems);
                } else if (RECORDING_NAME.matcher(name).matches()
                        && !edits.contains(name)
                        && !name.equals(OcapSite.FILE)
                        && !name.equals(HistoryScope.FILE)) {
                    files.add(path);
                }
            }
        } catch (IOException unreadable) {
            problems.add(Failures.describe(unreadable));
        }
    }
}
