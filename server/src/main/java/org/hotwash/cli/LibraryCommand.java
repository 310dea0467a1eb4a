package org.hotwash.cli;

import org.hotwash.terrain.atlas.Atlas;
import picocli.CommandLine.Command;

/** A command that takes the settings that say where the library is. */
@Command(modelTransformer = SettingFlags.Folders.class)
abstract class LibraryCommand extends Subcommand {
    final Atlas atlas() {
        return new Atlas(settings().mapsFolder());
    }
}
