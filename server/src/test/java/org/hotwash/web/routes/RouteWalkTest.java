package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hotwash.testing.Api;
import org.hotwash.testing.Game;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the router, the OpenAPI document and the access rules to each other. */
@Tag("slow")
class RouteWalkTest extends WithSite {
    /** Pages are no part of the API. They hold nothing that needs guarding. */
    private static final Set<String> PAGES = Set.of(
            "GET /",
            "GET /signin",
            "GET /password",
            "GET /status",
            "GET /trash",
            "GET /logger",
            "GET /maps",
            "GET /players",
            "GET /open",
            "GET /r/{id}",
            "GET /recording/{name}/{title}",
            "GET /assets/{name}");

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.putAll(Map.of("HOTWASH_INGEST_KEY", "key", "HOTWASH_UPLOAD_SECRET", "secret"));
        return settings;
    }

    private Map<String, String> statedRules() throws IOException {
        Map<String, String> rules = new TreeMap<>();
        for (var path : visitor.json("/api/openapi.json").get("paths").properties()) {
            for (var method : path.getValue().properties()) {
                if (!method.getKey().equals("parameters")) {
                    rules.put(
                            method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey(),
                            method.getValue().get("x-access").asText());
                }
            }
        }
        PAGES.forEach(page -> rules.put(page, "anyone"));
        return rules;
    }

    /** The name under which a route's rule is stated. */
    private static String stated(String route) {
        return route.replaceFirst("^(HEAD|WS)", "GET")
                .replace("<entry>", "{entry}")
                .replace("/k/{key}", "")
                .replace(" /session/", " /api/session/");
    }

    @Test
    void everyRouteHasAStatedRuleAndEveryRuleARoute() throws IOException {
        assertThat(server.routes().stream().map(RouteWalkTest::stated).collect(Collectors.toSet()))
                .containsExactlyInAnyOrderElementsOf(statedRules().keySet());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachCallerGetsPastExactlyTheRulesThatAreTheirs(boolean closed) throws IOException {
        restartWith(Map.of("HOTWASH_VIEWER_PASSWORD", closed ? "viewing" : ""));
        Set<String> ofAdmins = Set.of("anyone", "viewer", "admin", "upload-secret");
        walk("a visitor", visitor, closed ? Set.of("anyone") : Set.of("anyone", "viewer"));
        walk("a wrong token", visitor.withToken("not-the-token-at-all"), Set.of("anyone"));
        walk("a game", visitor.withToken("key"), Set.of("anyone", "ingest"));
        walk("a script", admin, ofAdmins);
        walk("an admin", visitor.signIn(PASSWORD), ofAdmins);
        if (closed) {
            walk("a viewer", visitor.signIn("viewing"), Set.of("anyone", "viewer"));
        }
    }

    private void walk(String who, Api caller, Set<String> passes) throws IOException {
        Map<String, String> rules = statedRules();
        String id = admin.upload(OcapFiles.gzipped(who));
        // Those that would spoil the rest go last.
        Comparator<String> order = Comparator.comparing((String route) -> route.endsWith("/signout"))
                .thenComparing(route -> route.startsWith("DELETE"));
        for (String route : server.routes().stream().sorted(order).toList()) {
            String method = route.substring(0, route.indexOf(' '));
            String path = route.substring(method.length() + 1)
                    .replace("{id}", id)
                    .replace("{name}", id)
                    .replace("{title}", id)
                    .replace("<entry>", "manifest.json")
                    .replace("{key}", "wrong")
                    .replaceAll("\\{\\w+}", "0");
            int status;
            if (method.equals("WS")) {
                try (LiveClient client = caller.open(path)) {
                    status = client.status();
                }
            } else if (path.endsWith("/operations/add")) {
                status = caller.postForm(path, Map.of("secret", "wrong"), OcapFiles.gzipped("Added"))
                        .status();
            } else {
                status = caller.send(method, path).status();
            }
            assertThat(status).as("%s as %s", route, who).isLessThan(500);
            assertThat(status != 401 && status != 403)
                    .as("%s as %s gave %d", route, who, status)
                    .isEqualTo(passes.contains(rules.get(stated(route))));
        }
    }

    @Test
    void answersHaveTheKeysThatTheDocumentNames() throws IOException {
        JsonNode schemas = visitor.json("/api/openapi.json").at("/components/schemas");
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        game.post(
                "/k/key/api/session/batch",
                Game.json(
                                "{'sessionId':'s','messages':[{'seq':1,'kind':'frames','frameNum':0,'ms':0,'rows':[[1,0,0,0,0]]}]}")
                        .getBytes(UTF_8));
        game.attempt("frames", "'frameNum':0");
        assertKeys(schemas.get("Recording"), admin.json(at(id)), admin.json(at(liveId())));
        assertKeys(schemas.get("Caller"), admin.json("/api/me"));
        assertKeys(schemas.get("Operation"), admin.json("/api/v1/operations").get(0));
        JsonNode status = admin.json("/api/status");
        assertKeys(schemas.get("Status"), status);
        assertKeys(schemas.at("/Status/properties/missions/items"), status.at("/missions/0"));
        assertKeys(schemas.at("/Status/properties/refusals/items"), status.at("/refusals/0"));
    }

    @Test
    void theDocumentIsCompleteThoughItsFilesLeaveOutWhatRepeats() throws IOException {
        JsonNode document = visitor.json("/api/openapi.json");
        assertThat(document.findValuesAsText("$ref"))
                .noneMatch(ref -> document.at(ref.substring(1)).isMissingNode());
        assertThat(document.get("paths").findValues("parameters").stream().flatMap(JsonNode::valueStream))
                .allMatch(parameter -> parameter.has("$ref") || (parameter.has("in") && parameter.has("schema")));
        assertThat(document.get("paths").get("/api/recordings/{id}/export/acmi").at("/parameters/0"))
                .map(JsonNode::asText)
                .contains("id", "path");
    }

    private static void assertKeys(JsonNode schema, JsonNode... answers) {
        Set<String> keys = new HashSet<>();
        Arrays.stream(answers).forEach(answer -> answer.fieldNames().forEachRemaining(keys::add));
        assertThat(schema.get("properties").properties())
                .extracting(Map.Entry::getKey)
                .containsExactlyInAnyOrderElementsOf(keys);
    }
}
