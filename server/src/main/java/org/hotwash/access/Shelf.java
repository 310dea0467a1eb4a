package org.hotwash.access;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hotwash.library.Annotations;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.library.Query;
import org.hotwash.live.Vantage;
import org.hotwash.mission.RecordingId;
import org.hotwash.recorder.Activity;
import org.hotwash.recorder.Recorder;

/**
 * The one rule for what may be shown now, of finished and running recordings, and to whom. Every way out asks it at the
 * moment of sending. Thread-safe.
 */
public final class Shelf {
    /** Some of the recordings that match a query, and how many do. */
    public record Page(List<Shown> items, int total) {}

    private final Library library;
    private final Recorder recorder;
    private final Supplier<List<Activity>> elsewhere;
    private final LiveRule usualRule;

    /** Elsewhere is what other nodes are recording. */
    public Shelf(Library library, Recorder recorder, Supplier<List<Activity>> elsewhere, LiveRule usualRule) {
        this.elsewhere = elsewhere;
        this.library = library;
        this.recorder = recorder;
        this.usualRule = usualRule;
    }

    public Shown find(String id, Role role) throws IOException {
        if (!RecordingId.isWellFormed(id) || role == Role.STRANGER) {
            return new Shown.Absent();
        }
        Optional<Activity> running = activities(part -> part.id().equals(id)).stream()
                .filter(this::isLive)
                .findFirst();
        if (running.isPresent()) {
            return show(running.get(), role);
        }
        Optional<Entry> entry = library.catalog().find(id);
        if (entry.isEmpty() || (role != Role.ADMIN && entry.get().annotations().isWithdrawn())) {
            return new Shown.Absent();
        }
        List<Activity> successors = activities(part -> part.previous().equals(id));
        return closedParts(successors, role).isEmpty() ? finished(entry.get(), successors) : new Shown.Closed();
    }

    /**
     * What may leave for another site, where it cannot be taken back: what a visitor may see, with any anonymising done, but
     * nothing that shows a running mission, even one that is open to visitors here.
     */
    public Shown forPublishing(String id) throws IOException {
        if (activities(part -> part.id().equals(id) || part.previous().equals(id)).stream()
                .anyMatch(activity -> activity.stage().isRunning())) {
            return new Shown.Closed();
        } else if (library.annotations(id).isWithdrawn()) {
            return new Shown.Absent();
        }
        Entry entry = library.findStored(id).orElseThrow(() -> new IOException("its package is not in the library"));
        return new Shown.Finished(library.anonymised(entry), entry.next());
    }

    private static Shown finished(Entry entry, List<Activity> running) {
        return new Shown.Finished(
                entry,
                running.stream()
                        .filter(part -> part.stage().isRunning()
                                && part.recording().previous().equals(entry.id()))
                        .map(Activity::id)
                        .findFirst()
                        .orElse(entry.next()));
    }

    private List<Activity> activities(Predicate<RecordingId> wanted) {
        return Stream.concat(
                        recorder.activities(wanted).stream(),
                        elsewhere.get().stream().filter(activity -> wanted.test(activity.recording())))
                .sorted(Comparator.comparing((Activity one) -> one.mission().startedAt())
                        .reversed())
                .toList();
    }

    /** On this node. A mission counts as running until its package has taken over. */
    public Optional<Activity> runningHere(String id) {
        return recorder.activity(id).filter(this::isLive);
    }

    private boolean isLive(Activity activity) {
        return activity.stage().isRunning()
                || (activity.stage() == Activity.Stage.PACKAGING
                        && library.catalog().find(activity.id()).isEmpty());
    }

    /** Running missions come first, whatever the order asked for. It uses up the query. */
    public Page list(Query query, Role role) throws IOException {
        List<Shown> running = new ArrayList<>();
        List<Activity> activities = activities(part -> true);
        for (Activity activity : activities) {
            if (activity.stage() != Activity.Stage.AWAITING_FRAMES
                    && activity.stage() != Activity.Stage.AWAITING_START
                    && isLive(activity)
                    && show(activity, role) instanceof Shown.Running shown
                    && query.matches(shown.annotations().applyTo(activity.mission()))) {
                running.add(shown);
            }
        }
        List<Shown> items = new ArrayList<>(
                running.stream().skip(query.offset).limit(query.limit).toList());
        query.offset = Math.max(0, query.offset - running.size());
        query.limit -= items.size();
        Catalog.Page finished = library.catalog().list(restrict(query, role));
        finished.entries().forEach(entry -> items.add(finished(entry, activities)));
        return new Page(items, running.size() + finished.total());
    }

    /** Narrows a query of the catalog to what this caller may see. */
    public Query restrict(Query query, Role role) throws IOException {
        query.withHidden = role == Role.ADMIN;
        query.trash &= role == Role.ADMIN;
        List<Activity> activities = activities(part -> true);
        Set<String> without = closedParts(activities, role);
        // A running part may have a package already, as when word of another node's mission is a second old.
        activities.stream()
                .filter(activity -> activity.stage().isRunning())
                .forEach(activity -> without.add(activity.id()));
        query.without = without;
        return query;
    }

    private Shown show(Activity activity, Role role) throws IOException {
        Annotations annotations = annotationsOf(activity.recording());
        LiveRule rule = ruleOf(annotations);
        if (role == Role.ADMIN) {
            return new Shown.Running(activity, annotations, rule, new Vantage(activity.id(), Duration.ZERO, true));
        } else if (annotations.isWithdrawn()) {
            return new Shown.Absent();
        }
        return rule.open()
                ? new Shown.Running(activity, annotations, rule, new Vantage(activity.id(), rule.delay(), false))
                : new Shown.Closed();
    }

    /** The part before a running one ends with the enemy where they are now, so the live rule covers it. */
    private Set<String> closedParts(List<Activity> successors, Role role) throws IOException {
        Set<String> closed = new HashSet<>();
        for (Activity next : successors) {
            if (role != Role.ADMIN
                    && next.stage().isRunning()
                    && !next.recording().previous().isEmpty()) {
                LiveRule rule = ruleOf(annotationsOf(next.recording()));
                if (!rule.open() || next.durationMs() < rule.delay().toMillis()) {
                    closed.add(next.recording().previous());
                }
            }
        }
        return closed;
    }

    /** Of a part that has no package yet. The part before it may have none either. */
    private Annotations annotationsOf(RecordingId part) throws IOException {
        Annotations own = library.annotations(part.id());
        if (part.previous().isEmpty()) {
            return own;
        }
        List<Activity> previous = activities(other -> other.id().equals(part.previous()));
        return own.inherit(
                previous.isEmpty()
                        ? library.annotations(part.previous())
                        : annotationsOf(previous.get(0).recording()));
    }

    private LiveRule ruleOf(Annotations annotations) {
        Integer delay = annotations.liveDelaySeconds;
        return new LiveRule(
                requireNonNullElse(annotations.liveOpen, usualRule.open()),
                delay == null ? usualRule.delay() : Duration.ofSeconds(delay));
    }
}
