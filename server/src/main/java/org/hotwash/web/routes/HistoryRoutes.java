package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.library.Query;
import org.hotwash.library.history.HistoryScope;
import org.hotwash.library.history.PlayerHistory;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;

/** Players across operations. */
public record HistoryRoutes(
        VisibleRecordings recordings, RecordingLookup lookup, PlayerHistory history, SharedAnswers answers)
        implements Routes.Group {
    private static final String PLAYER = "/api/players/{player}";

    private static final int MAX_TAGS = 200;

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/players", Rule.VIEWER, this::list);
        routes.get(
                PLAYER,
                Rule.VIEWER,
                context -> Replies.json(
                        context,
                        history.page(visible(context), context.pathParam("player"))
                                .orElseThrow(HistoryRoutes::noSuchPlayer)));
        routes.get(Routes.RECORDING + "/players", Rule.VIEWER, context -> {
            lookup.any(context);
            Replies.json(context, history.playersOf(visible(context), context.pathParam("id")));
        });
        routes.get("/api/history", Rule.ADMIN, context -> Replies.json(context, history.scope()));
        routes.patch("/api/history", Rule.ADMIN, this::setScope);
        routes.post(PLAYER + "/merge", Rule.ADMIN, context -> {
            history.merge(
                    known(context.pathParam("player")),
                    known(Requests.jsonBody(context).path("into").asText()));
            context.status(204);
        });
        routes.post(PLAYER + "/separate", Rule.ADMIN, context -> {
            history.separate(known(context.pathParam("player")));
            context.status(204);
        });
        routes.post(PLAYER + "/anonymise", Rule.ADMIN, context -> {
            history.anonymise(known(context.pathParam("player")));
            context.status(202);
        });
    }

    /** It adds up the whole library, so a crowd shares one answer and one of the catalog's connections. */
    private void list(Context context) throws IOException {
        Query query = visible(context);
        String text = ListParameters.search(context, "q");
        List<?> key = List.of(
                String.valueOf(context.queryString()),
                Set.copyOf(query.without),
                String.valueOf(query.tagsOutsideHistory),
                recordings.library().catalog().editMark());
        Replies.sharedGzipped(
                context,
                answers.get(
                        context,
                        SharedAnswers.Kind.QUERY,
                        key,
                        SharedAnswer.Maker.ofJson(() -> history.list(query, text))));
    }

    /** An admin gets the figures that the unit sees, so a hidden recording counts for nobody. */
    private Query visible(Context context) throws IOException {
        Query query = recordings.restrict(ListParameters.read(context), AccessCheck.role(context));
        query.text = "";
        query.withHidden = false;
        query.trash = false;
        query.tagsOutsideHistory = history.scope().excludedTags();
        return query;
    }

    private void setScope(Context context) throws IOException {
        JsonNode tags = Requests.jsonBody(context).path("excludedTags");
        RecordingPatch.require(
                tags.isArray()
                        && tags.size() <= MAX_TAGS
                        && tags.valueStream()
                                .allMatch(tag -> tag.isTextual()
                                        && !tag.asText().isBlank()
                                        && tag.asText().length() <= RecordingPatch.MAX_TEXT_LENGTH),
                "excludedTags",
                "a list of at most " + MAX_TAGS + " tags, each of 1 to " + RecordingPatch.MAX_TEXT_LENGTH
                        + " characters");
        HistoryScope scope =
                new HistoryScope(tags.valueStream().map(JsonNode::asText).toList());
        history.setScope(scope);
        Replies.json(context, scope);
    }

    private String known(String id) throws IOException {
        if (!history.knows(id)) {
            throw noSuchPlayer();
        }
        return id;
    }

    private static Problem noSuchPlayer() {
        return new Problem(404, "There is no such player.");
    }
}
