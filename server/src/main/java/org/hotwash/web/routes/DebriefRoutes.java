package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.hotwash.access.Role;
import org.hotwash.access.Visibility;
import org.hotwash.debrief.Analysis;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;

/** A recording's debrief, and what is larger and less often wanted: its heat maps and each squad's and player's story. */
public record DebriefRoutes(RecordingLookup lookup, DebriefCache debriefs, LiveRoutes live, SharedAnswers answers)
        implements Routes.Group {
    @Override
    public void addTo(Routes routes) {
        routes.get(Routes.RECORDING + "/debrief", Rule.VIEWER, context -> send(context, "debrief", Analysis::debrief));
        routes.get(Routes.RECORDING + "/debrief/heat", Rule.VIEWER, context -> send(context, "heat", Analysis::heat));
        routes.get(
                Routes.RECORDING + "/debrief/squads/{squad}",
                Rule.VIEWER,
                context -> sendStory(context, "squad", Analysis::squads));
        routes.get(
                Routes.RECORDING + "/debrief/players/{player}",
                Rule.VIEWER,
                context -> sendStory(context, "player", Analysis::people));
        routes.get(Routes.RECORDING + "/debrief/fire/{one}/{other}", Rule.VIEWER, this::sendFire);
    }

    private void sendFire(Context context) throws IOException {
        String one = context.pathParam("one");
        String other = context.pathParam("other");
        send(
                context,
                "fire " + one + "/" + other,
                analysis -> analysis.fire()
                        .between(one, other)
                        .orElseThrow(
                                () -> new Problem(
                                        404,
                                        "There is no such person or squad. Give p or s, an entity's id, a dot and a profile's index.")));
    }

    private void sendStory(Context context, String of, Function<Analysis, List<?>> all) throws IOException {
        String text = context.pathParam(of);
        int index = text.matches("\\d{1,7}") ? Integer.parseInt(text) : Integer.MAX_VALUE;
        send(context, of + " " + index, analysis -> {
            List<?> stories = all.apply(analysis);
            if (index >= stories.size()) {
                throw new Problem(404, "There is no such " + of + ". Give its index in the debrief's " + of + "s.");
            }
            return stories.get(index);
        });
    }

    private void send(Context context, String name, Function<Analysis, Object> part) throws IOException {
        Visibility visibility = lookup.any(context);
        if (visibility instanceof Visibility.Running running) {
            sendSoFar(context, name, running, part);
            return;
        }
        Entry entry = ((Visibility.Finished) visibility).entry();
        String revision = debriefs.revisionOf(entry);
        if (!Replies.isCached(context, revision)) {
            Replies.sharedGzipped(
                    context,
                    answers.get(
                            context,
                            SharedAnswers.Kind.DEBRIEF,
                            List.of(name, entry.id(), revision),
                            SharedAnswer.Maker.ofJson(() -> part.apply(debriefs.analysisOf(entry)))));
        }
    }

    private void sendSoFar(Context context, String name, Visibility.Running running, Function<Analysis, Object> part)
            throws IOException {
        Role role = AccessCheck.role(context);
        boolean hideKills = debriefs.hidesKills(running.annotations());
        SharedAnswer.Maker maker = SharedAnswer.Maker.ofJson(() -> part.apply(live.analyse(
                running,
                role,
                debriefs.gazetteerOf(
                        running.partStatus().recording().id(),
                        running.partStatus().mission()),
                hideKills)));
        context.header("Cache-Control", "no-store");
        Replies.sharedGzipped(
                context,
                answers.get(context, SharedAnswers.Kind.SO_FAR, List.of(name, running.scope(), hideKills), maker));
    }
}
