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
import org.hotwash.ingest.live.LiveScope;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.library.Annotations;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.library.Query;
import org.hotwash.mission.RecordingId;

/**
 * The one rule for what may be shown now, of finished and running recordings, and to whom. Every way out asks it at the
 * moment of sending. Thread-safe.
 *
 * @param elsewhere what other nodes are recording
 */
public record VisibleRecordings(
        Library library, Recorder recorder, Supplier<List<PartStatus>> elsewhere, LiveRule usualRule) {
    /** Some of the recordings that match a query, and how many do. */
    public record Page(List<Visibility> items, int total) {}

    public Visibility find(String id, Role role) throws IOException {
        if (!RecordingId.isWellFormed(id) || role == Role.STRANGER) {
            return new Visibility.Absent();
        }
        Optional<PartStatus> running = partStatuses(part -> part.id().equals(id)).stream()
                .filter(this::isLive)
                .findFirst();
        if (running.isPresent()) {
            return show(running.get(), role);
        }
        Optional<Entry> entry = library.catalog().find(id);
        if (entry.isEmpty() || (role != Role.ADMIN && entry.get().annotations().isWithdrawn())) {
            return new Visibility.Absent();
        }
        List<PartStatus> successors = partStatuses(part -> part.previous().equals(id));
        if (!closedParts(successors, role).isEmpty()) {
            return new Visibility.Closed();
        }
        // An admin must reach a recording even if it cannot be rewritten, as on a full disk.
        return finished(role == Role.ADMIN ? entry.get() : library.anonymised(entry.get()), successors);
    }

    /**
     * What may leave for another site, where it cannot be taken back: what a visitor may see, with any anonymising done, but
     * nothing that shows a running mission, even one that is open to visitors here.
     */
    public Visibility forPublishing(String id) throws IOException {
        if (showsRunningMission(id)) {
            return new Visibility.Closed();
        } else if (library.annotations(id).isWithdrawn()) {
            return new Visibility.Absent();
        }
        Entry entry = library.findStored(id).orElseThrow(() -> new IOException("its package is not in the library"));
        return new Visibility.Finished(library.anonymised(entry), entry.next());
    }

    /** What a chat may show of a link: as for publishing, and only if one who has not signed in, with this role, sees it. */
    public Visibility forPreview(String id, Role anonymous) throws IOException {
        Visibility seen = find(id, anonymous);
        return seen instanceof Visibility.Absent || !showsRunningMission(id) ? seen : new Visibility.Closed();
    }

    private boolean showsRunningMission(String id) {
        return partStatuses(part -> part.id().equals(id) || part.previous().equals(id)).stream()
                .anyMatch(partStatus -> partStatus.stage().isRunning());
    }

    private static Visibility finished(Entry entry, List<PartStatus> running) {
        return new Visibility.Finished(
                entry,
                running.stream()
                        .filter(part -> part.stage().isRunning()
                                && part.recording().previous().equals(entry.id()))
                        .map(PartStatus::id)
                        .findFirst()
                        .orElse(entry.next()));
    }

    private List<PartStatus> partStatuses(Predicate<RecordingId> wanted) {
        return Stream.concat(
                        recorder.partStatuses(wanted).stream(),
                        elsewhere.get().stream().filter(partStatus -> wanted.test(partStatus.recording())))
                .sorted(Comparator.comparing((PartStatus one) -> one.mission().startedAt())
                        .reversed())
                .toList();
    }

    /** On this node. A mission counts as running until its package has taken over. */
    public Optional<PartStatus> runningHere(String id) {
        return recorder.partStatus(id).filter(this::isLive);
    }

    private boolean isLive(PartStatus partStatus) {
        return partStatus.stage().isRunning()
                || (partStatus.stage() == PartStatus.Stage.PACKAGING
                        && library.catalog().find(partStatus.id()).isEmpty());
    }

    /** Running missions come first, whatever the order asked for. It uses up the query. */
    public Page list(Query query, Role role) throws IOException {
        List<Visibility> running = new ArrayList<>();
        List<PartStatus> partStatuses = partStatuses(part -> true);
        for (PartStatus partStatus : partStatuses) {
            if (partStatus.stage() != PartStatus.Stage.AWAITING_FRAMES
                    && partStatus.stage() != PartStatus.Stage.AWAITING_START
                    && isLive(partStatus)
                    && show(partStatus, role) instanceof Visibility.Running visibility
                    && query.matches(visibility.annotations().applyTo(partStatus.mission()))) {
                running.add(visibility);
            }
        }
        List<Visibility> items = new ArrayList<>(
                running.stream().skip(query.offset).limit(query.limit).toList());
        query.offset = Math.max(0, query.offset - running.size());
        query.limit -= items.size();
        Catalog.Page finished = library.catalog().list(restrict(query, role));
        finished.entries().forEach(entry -> items.add(finished(entry, partStatuses)));
        return new Page(items, running.size() + finished.total());
    }

    /** Narrows a query of the catalog to what this caller may see. */
    public Query restrict(Query query, Role role) throws IOException {
        query.withHidden = role == Role.ADMIN;
        query.trash &= role == Role.ADMIN;
        List<PartStatus> partStatuses = partStatuses(part -> true);
        Set<String> without = closedParts(partStatuses, role);
        // A running part may have a package already, as when word of another node's mission is a second old.
        partStatuses.stream()
                .filter(partStatus -> partStatus.stage().isRunning())
                .forEach(partStatus -> without.add(partStatus.id()));
        query.without = without;
        return query;
    }

    private Visibility show(PartStatus partStatus, Role role) throws IOException {
        Annotations annotations = annotationsOf(partStatus.recording());
        LiveRule rule = ruleOf(annotations);
        if (role == Role.ADMIN) {
            return new Visibility.Running(
                    partStatus, annotations, rule, new LiveScope(partStatus.id(), Duration.ZERO, true));
        } else if (annotations.isWithdrawn()) {
            return new Visibility.Absent();
        }
        return rule.open()
                ? new Visibility.Running(
                        partStatus, annotations, rule, new LiveScope(partStatus.id(), rule.delay(), false))
                : new Visibility.Closed();
    }

    /** The part before a running one ends with the enemy where they are now, so the live rule covers it. */
    private Set<String> closedParts(List<PartStatus> successors, Role role) throws IOException {
        Set<String> closed = new HashSet<>();
        for (PartStatus next : successors) {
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
        List<PartStatus> previous = partStatuses(other -> other.id().equals(part.previous()));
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
