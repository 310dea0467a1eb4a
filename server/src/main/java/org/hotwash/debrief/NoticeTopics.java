package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.messages.Message;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** Tells of what the mission itself announced: captures, and how it ended. */
record NoticeTopics(Forces roster, Gazetteer gazetteer) {
    /** Sources that give an objective no id announce its first owner as a capture. */
    private static final double SETTING_UP_SECONDS = 10;

    List<Topic> of(List<RecordingPass.Notice> notices, String winner) {
        List<Topic> topics = new ArrayList<>();
        Map<List<String>, String> owners = new HashMap<>();
        Map<List<String>, Double> contestedSince = new HashMap<>();
        Topic outcome = null;
        for (RecordingPass.Notice notice : notices) {
            if (notice.detail() instanceof Detail.Outcome ending) {
                outcome = outcome(new Detail.Outcome(winner, ending.message()), notice.seconds())
                        .orElse(outcome);
            } else if (notice.detail() instanceof Detail.Objective objective) {
                List<String> key = objective.subject();
                if (objective.contested()) {
                    contestedSince.putIfAbsent(key, notice.seconds());
                    if (!objective.holder().isEmpty()) {
                        owners.put(key, objective.holder());
                    }
                    continue;
                }
                Double since = contestedSince.remove(key);
                String before = objective.removed() ? owners.remove(key) : owners.put(key, objective.faction());
                boolean settingUp = objective.id().isEmpty() && notice.seconds() <= SETTING_UP_SECONDS;
                if (objective.captures() && !objective.faction().equals(before) && !settingUp) {
                    topics.add(capture(objective, notice.seconds(), before, since));
                }
            }
        }
        if (outcome != null) {
            topics.add(outcome);
        }
        return topics;
    }

    private Topic capture(
            Detail.Objective objective, double seconds, @Nullable String before, @Nullable Double contestedSince) {
        Topic topic = new Topic(AgendaItem.Kind.CAPTURE, seconds);
        topic.weight = 7;
        Position at = objective.position();
        topic.locate(at == null ? List.of() : List.of(GroundPoint.of(at)), gazetteer);
        Message what =
                objective.name().isBlank() ? Message.of("story.capture.unnamed") : Phrases.text(objective.name());
        SideTally side = roster.sideOf(objective.faction());
        SideTally loser = before == null ? null : roster.sideOf(before);
        topic.side = side;
        topic.title = side == null
                ? Message.of("story.capture.passedTitle", "objective", what)
                : Message.of("story.capture.title", "objective", what).with("side", side.name);
        topic.summary = (side == null
                        ? Message.of("story.capture.passed")
                        : Message.of("story.capture.took", "side", side.name))
                .with("objective", what)
                .with("from", loser == null ? "" : Message.of("story.capture.from", "side", loser.name))
                .with(
                        "contest",
                        contestedSince == null
                                ? ""
                                : Message.of(
                                        "story.capture.contest",
                                        "duration",
                                        Phrases.duration(seconds - contestedSince)));
        topic.objective = what;
        return topic;
    }

    private Optional<Topic> outcome(Detail.Outcome ending, double seconds) {
        Topic topic = new Topic(AgendaItem.Kind.OUTCOME, seconds);
        topic.weight = 3;
        SideTally winner = roster.sideOf(ending.winner());
        topic.side = winner;
        topic.title = winner == null
                ? Message.of("story.outcome.ends")
                : Message.of("story.outcome.wins", "side", winner.name);
        topic.summary = ending.message().isBlank()
                ? Message.of("story.outcome.won", "side", winner == null ? "" : winner.name)
                : Message.of(
                        "story.outcome.message", "message", ending.message().strip());
        return winner == null && ending.message().isBlank() ? Optional.empty() : Optional.of(topic);
    }
}
