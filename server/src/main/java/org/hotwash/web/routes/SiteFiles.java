package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.web.http.Problem;

/** The built player, from the jar. */
final class SiteFiles {
    private static final String FOLDER = "/org/hotwash/site/";
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript; charset=utf-8", "css", "text/css; charset=utf-8", "svg", "image/svg+xml");

    record Asset(String type, byte[] plain, byte[] gzipped) {}

    private final Map<String, Asset> assets = new ConcurrentHashMap<>();
    private final Map<String, String> pages = new ConcurrentHashMap<>();

    Optional<Asset> asset(String name) {
        String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
        if (type == null || !name.matches("[\\w-]+(\\.[\\w-]+)+")) {
            return Optional.empty();
        }
        return Optional.ofNullable(assets.computeIfAbsent(
                name,
                absent -> read(FOLDER + "assets/" + name)
                        .map(plain -> new Asset(type, plain, Gzip.of(plain)))
                        .orElse(null)));
    }

    /** The one document, with hints that save the browser a round trip for this page's scripts and styles. */
    String page(String module) {
        return pages.computeIfAbsent(module, absent -> {
            Set<String> overrides = new LinkedHashSet<>();
            try {
                addHints(Json.MAPPER.readTree(built("manifest.json")), module, overrides);
            } catch (IOException damaged) {
                throw new UncheckedIOException(damaged);
            }
            return new String(built("index.html"), UTF_8).replace("</head>", String.join("", overrides) + "</head>");
        });
    }

    private static void addHints(JsonNode manifest, String module, Set<String> overrides) {
        JsonNode chunk = manifest.path(module);
        if (!chunk.path("isEntry").asBoolean()
                && overrides.add("<link rel=\"modulepreload\" crossorigin href=\""
                        + chunk.path("file").asText() + "\">")) {
            chunk.path("css")
                    .forEach(style -> overrides.add(
                            "<link rel=\"preload\" as=\"style\" crossorigin href=\"" + style.asText() + "\">"));
            chunk.path("imports").forEach(imported -> addHints(manifest, imported.asText(), overrides));
        }
    }

    private static byte[] built(String name) {
        return read(FOLDER + name).orElseThrow(() -> new Problem(503, "This Hotwash was built without its player."));
    }

    static Optional<byte[]> read(String resource) {
        try (InputStream in = SiteFiles.class.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
