package org.hotwash.manual;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.hotwash.testing.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;

/** Holds the manual to the product: what it names exists, and what exists is in it. */
class ManualTest {
    private static final Path ROOT = Checkout.ROOT;
    private static final String VARIABLE = "\\b([A-Z][A-Z0-9]+(?:_[A-Z0-9]+)+)\\b";
    private static final String LAUNCHERS = textOf("hotwash", "hotwash.cmd");
    private static final String REFORGER = textOf("games/reforger/addon/Scripts");

    /** The server's settings, and whatever else the server, a launcher, a mod or a contributor's tool reads by name. */
    private static final Set<String> VARIABLES = Set.copyOf(Stream.of(
                    Settings.all().stream().map(Setting::name).toList(),
                    Page.find("\"" + VARIABLE + "\"", textOf("server/src/main/java", "games/arma3/extension")),
                    Page.find(VARIABLE, LAUNCHERS + REFORGER + textOf("player/vite.config.ts")))
            .flatMap(List::stream)
            .toList());

    @Test
    void everyLinkCommandFlagAndSettingInItExists() {
        assertThat(files("README.md", "CONTRIBUTING.md", "SECURITY.md", "CHANGELOG.md", "docs")
                        .filter(file -> file.toString().endsWith(".md"))
                        .flatMap(file -> faults(Page.read(file)).stream().map(fault -> file + ": " + fault)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[a](gone.md)",
                "![a](../images/gone.png)",
                "<img src=\"gone.png\">",
                "[a]: gone.md",
                "[a](feed.md#gone)",
                "# Here\n[a](#gone)",
                "`hotwash gone`",
                "`hotwash maps gone`",
                "```sh\nKEY=1 ./hotwash serve \\\n  --gone\n```",
                "`.\\hotwash.cmd list --restore`",
                "`list --restore`",
                "| `list` | Takes `--restore`. |",
                "`--gone`",
                "`#hotwash vanish`",
                "`HOTWASH_GONE=1`",
                "`SESSION_TIMEOUTS`",
                "`receiverAddress`"
            })
    void aPlantedMistakeIsFound(String text) {
        assertThat(faults(new Page(ROOT.resolve("docs/reference/reforger-addon.md"), text)))
                .hasSize(1);
    }

    @Test
    void everySettingIsDocumented() {
        Page settings = reference("settings");
        for (Setting<?> setting : Settings.all()) {
            assertThat(Page.find("(?m)^(\\| `" + setting.name() + "` .*)", settings.text()))
                    .as(setting.name())
                    .singleElement()
                    .asString()
                    .contains("`" + setting.flag() + "`", setting.fallback());
        }
        assertThat(settings.rowNames("Variable")).containsAll(Page.find("(HOTWASH_\\w+)", LAUNCHERS));
        assertThat(reference("arma3-mod").code())
                .containsAll(Page.find("\"(HOTWASH_\\w+)\"", textOf("games/arma3/extension/settings.c")));
        List<String> keys = Page.find(
                "WriteValue\\(\"(\\w+)\"",
                textOf("games/reforger/addon/Scripts/Game/Hotwash/Settings/Hotwash_Settings.c"));
        assertThat(keys).isNotEmpty().isSubsetOf(reference("reforger-addon").rowNames("Key"));
    }

    @Test
    void everyCommandAndFlagIsDocumented() {
        List<String> listed = reference("commands").rowNames("Command").stream()
                .map(name -> "hotwash " + name.replaceAll(" [^a-z].*", ""))
                .toList();
        assertThat(Commands.all()).map(CommandSpec::qualifiedName).hasSameElementsAs(listed);
        assertThat(Commands.all().stream().flatMap(command -> command.options().stream()))
                .map(option -> option.longestName())
                .isSubsetOf(Page.find("(--[\\w-]+)", textOf("docs/reference")));
    }

    @Test
    void everyPageThatTheSourceNamesExists() {
        String source = LAUNCHERS
                + REFORGER
                + textOf("server/src", "player/src", "messages", "scripts", "deploy", "games/harness/src")
                + textOf("games/arma3/addon", "games/arma3/extension", "games/arma3/settings.example.conf");
        assertThat(Page.find("\\b(docs[/\\\\][\\w/\\\\-]+\\.md(?:#[\\w-]+)?)", source))
                .isNotEmpty()
                .allMatch(link -> leadsSomewhere(new Page(ROOT.resolve("README.md"), ""), link.replace('\\', '/')));
    }

    private static List<String> faults(Page page) {
        List<String> faults = new ArrayList<>(Commands.faults(page));
        page.links().stream().filter(link -> !leadsSomewhere(page, link)).forEach(faults::add);
        String code = String.join("\n", page.code());
        Page.find(VARIABLE, code).stream()
                .filter(name -> !VARIABLES.contains(name))
                .forEach(faults::add);
        List<String> addonWords = new ArrayList<>(Page.find("#hotwash (\\w+)", code));
        if (page.path().getFileName().toString().startsWith("reforger")) {
            addonWords.addAll(Page.find("`([a-z]+[A-Z]\\w*)`", page.prose()));
        }
        addonWords.stream().filter(word -> !REFORGER.contains('"' + word + '"')).forEach(faults::add);
        return faults;
    }

    private static boolean leadsSomewhere(Page from, String link) {
        if (link.matches("\\w+:.*")) {
            return true;
        }
        String[] parts = link.split("#", 2);
        if (parts[0].isEmpty()) {
            return from.anchors().contains(parts[1]);
        }
        Path target = from.path().resolveSibling(parts[0]);
        return Files.exists(target)
                && (parts.length == 1 || Page.read(target).anchors().contains(parts[1]));
    }

    private static Page reference(String name) {
        return Page.read(ROOT.resolve("docs/reference/" + name + ".md"));
    }

    private static Stream<Path> files(String... paths) {
        return Arrays.stream(paths).flatMap(path -> {
            try (Stream<Path> tree = Files.walk(ROOT.resolve(path))) {
                return tree.filter(Files::isRegularFile).toList().stream();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    /** Some files are not text, so each byte is taken as a character. */
    private static String textOf(String... paths) {
        return files(paths)
                .map(file -> {
                    try {
                        return Files.readString(file, ISO_8859_1);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                })
                .collect(joining("\n"));
    }
}
