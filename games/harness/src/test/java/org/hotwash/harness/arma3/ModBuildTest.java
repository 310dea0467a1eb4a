package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.harness.sqf.Config;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What {@code make} leaves for an operator to copy to a game server. */
@Tag("slow")
class ModBuildTest {
    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).map(folder::relativize).toList();
        }
    }

    /** The first group of each match in what objdump says of a library. */
    private static List<String> dumped(ExtensionBuild flavour, String option, String pattern) throws IOException {
        String dump = Make.run(new ProcessBuilder(
                Make.tool("objdump"), option, flavour.library().toString()));
        return Pattern.compile(pattern)
                .matcher(dump)
                .results()
                .map(is -> is.group(1))
                .toList();
    }

    @Test
    void theFolderIsReadyToCopy() throws IOException {
        Make.tool(Make.WINDOWS_COMPILER);
        Make.run(new ProcessBuilder(Make.tool("make")).directory(Make.SOURCES.toFile()));

        assertThat(filesIn(Make.SOURCES.resolve("target/@hotwash")))
                .extracting(Path::toString)
                .containsExactlyInAnyOrder(
                        "addons/hotwash.pbo",
                        "hotwash_x64.so",
                        "hotwash_x64.dll",
                        "mod.cpp",
                        "settings.example.conf",
                        "LICENSE");
    }

    @Test
    void thePboHoldsTheSourcesUnchangedAndInOrder() throws IOException {
        Path addon = Make.SOURCES.resolve("addon");
        Map<String, String> sources = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Path file : filesIn(addon)) {
            sources.put(file.toString().replace('/', '\\'), Files.readString(addon.resolve(file)));
        }

        assertThat(Pbo.built().files()).containsExactlyEntriesOf(sources);
        assertThat(Pbo.built().properties()).isEqualTo(Map.of("prefix", "hotwash"));
    }

    @Test
    void theAddonNeedsOnlyTheGameAndDeclaresEachScript() throws IOException {
        Map<String, String> files = Pbo.built().files();
        Config config = Config.parse(files.remove("config.cpp"));

        assertThat(config.get("CfgPatches").get("hotwash").get("requiredAddons").array())
                .containsExactly("A3_Functions_F");
        assertThat(config.get("CfgFunctions").classes().stream()
                        .flatMap(tag -> tag.classes().stream())
                        .flatMap(category -> category.classes().stream()
                                .map(function -> category.get("file").text() + "\\fn_" + function.name() + ".sqf"))
                        .map(file -> file.replace("\\hotwash\\", "")))
                .containsExactlyInAnyOrderElementsOf(files.keySet());
    }

    @Test
    void theLinuxLibraryLoadsWithAnOldGlibcAndExportsOnlyWhatTheGameCalls() throws IOException {
        assertThat(dumped(ExtensionBuild.LINUX, "-T", "GLIBC_2\\.(\\d+)"))
                .isNotEmpty()
                .allMatch(minor -> Integer.parseInt(minor) <= 25);
        assertThat(dumped(ExtensionBuild.LINUX, "-T", "\\.text\\s.*\\s(\\w+)\\n"))
                .containsExactlyInAnyOrder("RVExtension", "RVExtensionVersion");
    }

    @Test
    void theWindowsLibraryNeedsOnlyWindows() throws IOException {
        assertThat(dumped(ExtensionBuild.WINDOWS, "-p", "DLL Name: (\\S+)"))
                .containsExactlyInAnyOrder("KERNEL32.dll", "msvcrt.dll", "WINHTTP.dll", "bcrypt.dll");
    }
}
