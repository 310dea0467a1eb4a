package org.hotwash.messages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.ibm.icu.text.MessageFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hotwash.io.json.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static final Pattern FILE_NAME = Pattern.compile(".*\\.(json|css|html|log|zip|db|txt|gz|png|jpg|bin)");

    private static Map<String, String> catalogue;
    private static final Set<String> NAMED_IN_JAVA = new HashSet<>();

    /** Java writes each id whole, in quotes. */
    @BeforeAll
    static void read() throws IOException {
        catalogue = Json.MAPPER.readValue(Wording.class.getResourceAsStream("en.json"), new TypeReference<>() {});
        String groups = catalogue.keySet().stream()
                .map(id -> id.substring(0, id.indexOf('.')))
                .distinct()
                .collect(Collectors.joining("|"));
        Pattern id = Pattern.compile("\"((?:" + groups + ")(?:\\.\\w+)+)\"");
        try (var files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                id.matcher(Files.readString(file)).results().forEach(found -> NAMED_IN_JAVA.add(found.group(1)));
            }
        }
        NAMED_IN_JAVA.removeIf(FILE_NAME.asMatchPredicate());
    }

    @Test
    void everyIdThatJavaUsesExists() {
        assertThat(NAMED_IN_JAVA)
                .isNotEmpty()
                .filteredOn(id -> !catalogue.containsKey(id))
                .isEmpty();
    }

    @Test
    void everyMessageOfTheServerIsUsed() {
        assertThat(catalogue.keySet())
                .filteredOn(id ->
                        id.matches("(finding|report|story|warning|mapWarning)\\..*") && !NAMED_IN_JAVA.contains(id))
                .isEmpty();
    }

    @Test
    void javaParsesEveryMessage() {
        assertThat(catalogue.values())
                .allSatisfy(message -> assertThat(new MessageFormat(message, Locale.ENGLISH).getArgumentNames())
                        .allMatch(name -> name.matches("[a-z]\\w*")));
    }
}
