package org.hotwash.export.preview;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.PersonStory;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.picture.Blow;
import org.hotwash.export.picture.Troop;
import org.hotwash.export.report.Chapter;
import org.hotwash.export.report.ReportText;
import org.hotwash.messages.Wording;
import org.hotwash.review.Outline;
import org.hotwash.review.Step;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/** Finds what a link is about, and words it. All comes from the debrief, so it tells nothing that the debrief withholds. */
final class Gists {
    /** A link to a moment is about a kill that lies this near. People copy a link before the kill more than after it. */
    private static final double KILL_BEFORE_SECONDS = 3;

    private static final double KILL_AFTER_SECONDS = 6;

    /** Hits in quick succession are one wound, with the time of the first. */
    private static final double LONGEST_WOUND_SECONDS = 10;

    private final ExportInput input;
    private final Debrief debrief;
    private final Outline outline;
    private final Wording wording;

    Gists(ExportInput input, Wording wording) throws IOException {
        this.input = input;
        this.wording = wording;
        debrief = input.debrief().get();
        outline = input.outline(wording);
    }

    /** The most particular thing that the link names and the recording has. */
    Gist of(Link link) throws IOException {
        List<PersonStory> people = input.people().get();
        Optional<PersonStory> selected = personOf(link.selected(), people);
        return link.examined()
                .flatMap(incident -> incident(incident, people))
                .or(() -> chapter(link.chapter()))
                .or(() -> highlight(link.chapter(), people))
                .or(() -> personOf(link.person(), people).map(this::person))
                .or(() -> link.seconds() == null
                        ? selected.map(this::person)
                        : moment(link.seconds(), link.ground(), Followed.of(link.selected(), selected)))
                .orElseGet(this::whole);
    }

    private static Optional<PersonStory> personOf(String key, List<PersonStory> people) {
        return people.stream().filter(story -> story.keys().contains(key)).findFirst();
    }

    private Gist whole() {
        return new Gist(
                wording.text(debrief.result()),
                wording.text(debrief.story()),
                new ReportText(wording).length(debrief.countedSeconds()),
                () -> Battle.whole(input));
    }

    private Gist person(PersonStory story) {
        String headline = wording.text(story.headline());
        return new Gist(
                headline,
                wording.text("story.sentences", Map.of("first", headline, "next", wording.text(story.summary()))),
                "",
                () -> Journey.of(story, input));
    }

    private Optional<Gist> incident(Link.Incident incident, List<PersonStory> people) {
        double seconds = secondsOf(incident.ms());
        if (!counts(seconds)) {
            return Optional.empty();
        }
        Stream<Blow> blows = incident.isHit()
                ? people.stream()
                        .flatMap(story -> story.lives().stream())
                        .flatMap(life -> life.moments().stream())
                        .flatMap(moment -> Blow.of(moment).stream())
                        .filter(wound -> Math.abs(wound.seconds() - seconds) <= LONGEST_WOUND_SECONDS)
                : debrief.kills().stream().map(Blow::of);
        return blows.filter(
                        blow -> blow.victim().entity() != null && blow.victim().entity() == incident.victim())
                .min(Comparator.comparingDouble(blow -> Math.abs(blow.seconds() - seconds)))
                .map(this::of);
    }

    private Gist of(Blow blow) {
        String sentence = blow.sentence(wording);
        return new Gist(sentence, sentence, ReportText.clock(blow.seconds()), () -> Moment.of(blow, input));
    }

    private Optional<Gist> chapter(String id) {
        return stepOf(id)
                .map(step -> new Gist(
                        step.title(),
                        told(step.title(), step.text()),
                        span(secondsOf(step.fromMs()), secondsOf(step.toMs())),
                        () -> subjectOf(step)));
    }

    private Optional<Gist> highlight(String id, List<PersonStory> people) {
        return people.stream()
                .flatMap(story -> story.highlights().stream()
                        .filter(stretch -> stretch.id().equals(id))
                        .map(stretch -> new Gist(
                                wording.text(stretch.title()),
                                told(wording.text(stretch.title()), wording.text(stretch.summary())),
                                span(stretch.startSeconds(), stretch.endSeconds()),
                                () -> Highlight.of(story, stretch, input))))
                .findFirst();
    }

    private Optional<Step> stepOf(String id) {
        return id.isEmpty()
                ? Optional.empty()
                : outline.chapters().stream()
                        .filter(step -> step.id().equals(id))
                        .findFirst();
    }

    private Gist.Subject subjectOf(Step step) throws IOException {
        Chapter chapter = Chapter.allOf(debrief, wording).get(step.id());
        Bounds box = step.box();
        if (chapter == null || box == null) {
            return Battle.whole(input);
        } else if (chapter.map() != null) {
            return Battle.within(chapter.map(), box);
        }
        double peak = chapter.finding() != null
                ? chapter.finding().peakSeconds()
                : debrief.agenda().stream()
                        .filter(item -> item.id().equals(step.id()))
                        .mapToDouble(AgendaItem::peakSeconds)
                        .findFirst()
                        .orElse(secondsOf(step.toMs()));
        return new Evidence(chapter, box, Troop.at(peak, input));
    }

    private Optional<Gist> moment(double seconds, @Nullable Bounds view, Followed who) {
        if (!counts(seconds)) {
            return Optional.empty();
        }
        return debrief.kills().stream()
                .filter(kill -> kill.seconds() >= seconds - KILL_BEFORE_SECONDS
                        && kill.seconds() <= seconds + KILL_AFTER_SECONDS)
                .map(Blow::of)
                .filter(blow -> who.isNobody() ? view == null || blow.isWithin(view) : blow.involves(who.entities()))
                .min(Comparator.comparingDouble(blow -> Math.abs(blow.seconds() - seconds)))
                .map(this::of)
                .or(() -> underWay(seconds, view, who).map(step -> {
                    String time = ReportText.clock(seconds);
                    Map<String, Object> words = Map.of(
                            "named",
                            !who.name().isEmpty(),
                            "name",
                            who.name(),
                            "time",
                            time,
                            "title",
                            step.title(),
                            "chapter",
                            told(step.title(), step.text()));
                    return new Gist(
                            wording.text("preview.momentHeadline", words),
                            wording.text("preview.moment", words),
                            time,
                            () -> Moment.of(seconds, view, who, step.box(), input));
                }));
    }

    /** The chief fight that the link looks at, or else the phase. */
    private Optional<Step> underWay(double seconds, @Nullable Bounds view, Followed who) {
        return debrief.engagements().stream()
                .filter(fight -> fight.startSeconds() <= seconds && seconds <= fight.endSeconds())
                .filter(fight -> who.isNobody()
                        ? view == null || view.touches(fight.box())
                        : fight.sides().stream()
                                .flatMap(part -> part.entities().stream())
                                .anyMatch(who.entities()::contains))
                .max(Comparator.comparingInt(fight -> fight.kills().size()))
                .flatMap(fight -> stepOf(fight.id()))
                .or(() -> debrief.phases().stream()
                        .filter(phase -> phase.startSeconds() <= seconds)
                        .reduce((earlier, later) -> later)
                        .flatMap(phase -> stepOf(phase.id())));
    }

    /** Whether it is in the recording, and not trimmed away. */
    private boolean counts(double seconds) {
        return seconds >= debrief.startSeconds() && seconds <= debrief.endSeconds();
    }

    private double secondsOf(long packageMs) {
        return (packageMs - outline.firstMs()) / 1000.0;
    }

    private String told(String title, String summary) {
        return wording.text("preview.chapter", Map.of("title", title, "summary", summary));
    }

    private String span(double fromSeconds, double toSeconds) {
        String start = ReportText.clock(fromSeconds);
        String end = ReportText.clock(toSeconds);
        return start.equals(end) ? start : wording.text("preview.span", Map.of("start", start, "end", end));
    }
}
