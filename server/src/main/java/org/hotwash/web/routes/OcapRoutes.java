package org.hotwash.web.routes;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.hotwash.Release;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.library.Entry;
import org.hotwash.library.Focus;
import org.hotwash.library.Importer;
import org.hotwash.library.Library;
import org.hotwash.library.OcapSite;
import org.hotwash.library.Query;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.PackageReader;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.GuessThrottle;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stands in for OCAP2's web server, of 2025 and 2026 alike, for its mod and for scripts. */
public final class OcapRoutes implements Routes.Group {
    private static final Logger LOG = LoggerFactory.getLogger(OcapRoutes.class);

    /** The secret is empty where OCAP2's mod may not upload. */
    public record Policy(String secret, LongSupplier clock) {}

    private final RecordingLookup lookup;
    private final Library library;
    private final Uploads uploads;
    private final RecordingDownloads downloads;
    private final String secret;
    private final GuessThrottle guesses;
    private final LogThrottle throttle = new LogThrottle();

    public OcapRoutes(
            RecordingLookup lookup, Library library, Uploads uploads, RecordingDownloads downloads, Policy policy) {
        this.lookup = lookup;
        this.library = library;
        this.uploads = uploads;
        this.downloads = downloads;
        secret = policy.secret();
        guesses = new GuessThrottle(policy.clock());
    }

    @Override
    public void addTo(Routes routes) {
        routes.formerPrefix().readFrom(() -> OcapSite.read(library.archive()).prefix());
        routes.get("/api/healthcheck", Rule.ANYONE, context -> Replies.json(context, Map.of("status", "ok")));
        routes.get(
                "/api/version",
                Rule.ANYONE,
                context -> Replies.json(
                        context,
                        Map.of("BuildVersion", "Hotwash " + Release.VERSION, "BuildCommit", "", "BuildDate", "")));
        routes.post("/api/v1/operations/add", Rule.UPLOAD_SECRET, this::add);
        routes.get("/api/v1/operations", Rule.VIEWER, this::list);
        routes.get(
                "/api/v1/operations/{name}", Rule.VIEWER, context -> Replies.json(context, operation(named(context))));
        routes.get("/data/{name}", Rule.VIEWER, context -> downloads.sendOcap(context, named(context), false));
        routes.get("/file/{name}", Rule.VIEWER, context -> downloads.sendOcap(context, named(context), true));
    }

    private void add(Context context) throws IOException {
        try {
            Uploads.Form form = admit(context);
            Part file = form.file();
            String name = form.field("filename").isEmpty()
                    ? requireNonNullElse(file.getSubmittedFileName(), "")
                    : form.field("filename");
            String title = form.field("missionName");
            // OCAP2's two extensions name this field differently.
            String tag = form.field("tag") + form.field("type");
            Optional<Focus> focus = focusOf(form);
            Importer.Result result = uploads.take(
                    file.getInputStream(), name, LocalDateTime.now(ZoneId.systemDefault()), (manifest, annotations) -> {
                        annotations.suggest(title, tag);
                        focus.ifPresent(range -> range.suggestTo(annotations, manifest));
                        annotations.addOcapName(name);
                    });
            if (result.staysDeleted()) {
                // Not a refusal, which would only have the sender try again.
                String note = result.deletion() + " To bring it back, drop its file on the site and press Restore.";
                LOG.warn("Received {} from OCAP2's mod. {}", name, note);
                context.result(note);
            } else {
                LOG.info("Received {} from OCAP2's mod, as {}", name, result.id());
            }
        } catch (Problem refusal) {
            String sender = Requests.sender(context).getHostAddress();
            if (throttle.allows(sender + refusal.getMessage())) {
                LOG.warn("Refused an OCAP2 upload from {}: {}", sender, refusal.getMessage());
            }
            throw refusal;
        }
    }

    /** OCAP2's extension counts these frames from 1, though it counts those of its file from 0. */
    private static Optional<Focus> focusOf(Uploads.Form form) throws IOException {
        Optional<Focus> focus = Focus.parse(form.field("focusStart"), form.field("focusEnd"));
        try (InputStream file = form.file().getInputStream()) {
            return focus.isPresent() && OcapImport.isByExtension(file)
                    ? focus.get().fromZero()
                    : focus;
        }
    }

    private Uploads.Form admit(Context context) throws IOException {
        if (AccessCheck.isAdmin(context)) {
            return uploads.readForm(context);
        } else if (secret.isEmpty()) {
            throw new Problem(
                    403, "Uploads from OCAP2's mod are off. Set HOTWASH_UPLOAD_SECRET to the secret that it sends.");
        }
        Runnable wasRight = guesses.take(context);
        Uploads.Form form = uploads.readForm(context);
        if (!Secrets.matches(form.field("secret"), secret)) {
            throw new Problem(403, "The secret is not HOTWASH_UPLOAD_SECRET.");
        }
        wasRight.run();
        return form;
    }

    private void list(Context context) throws IOException {
        Query query = new Query();
        query.title = ListParameters.search(context, "name");
        query.from = ListParameters.time(context, "newer", Duration.ZERO);
        query.before = ListParameters.time(context, "older", Duration.ofDays(1));
        String tag = Requests.parameter(context, "tag").toLowerCase(Locale.ROOT);
        Replies.json(
                context,
                library
                        .catalog()
                        .list(lookup.recordings().restrict(query, AccessCheck.role(context)))
                        .entries()
                        .stream()
                        .filter(entry ->
                                entry.mission().tag().toLowerCase(Locale.ROOT).contains(tag))
                        .map(this::operation)
                        .toList());
    }

    private Entry named(Context context) throws IOException {
        return lookup.finished(
                context,
                library.catalog()
                        .findByOcapName(context.pathParam("name"))
                        .orElseThrow(RecordingLookup::noSuchRecording)
                        .id());
    }

    private ObjectNode operation(Entry entry) {
        MissionInfo mission = entry.mission();
        ObjectNode operation = Json.MAPPER
                .createObjectNode()
                .put("id", entry.annotations().number)
                .put("world_name", mission.world())
                .put("mission_name", mission.title())
                .put("mission_duration", entry.summary().durationMs() / 1000.0)
                .put("filename", entry.ocapName())
                .put(
                        "date",
                        LocalDate.ofInstant(mission.startedAt(), ZoneOffset.UTC).toString())
                .put("tag", mission.tag())
                .put("storageFormat", "json")
                .put("player_count", entry.summary().players())
                .put("kill_count", entry.summary().kills());
        Focus focus = focusOf(entry).orElse(null);
        return operation
                .put("focusStart", focus == null ? null : Integer.valueOf(focus.startFrame()))
                .put("focusEnd", focus == null ? null : Integer.valueOf(focus.endFrame()));
    }

    /** Frames of the feed are not evenly spaced, so only their package can say which one a time falls in. */
    private Optional<Focus> focusOf(Entry entry) {
        Corrections.Trim trim = entry.corrections().trim();
        if (trim == null) {
            return Optional.empty();
        } else if (!entry.annotations().ocapNames.isEmpty()) {
            return Focus.of(trim, entry.mission());
        }
        try (PackageReader source = library.open(entry, false)) {
            return Focus.of(source.manifest());
        } catch (IOException unreadable) {
            // The list is of more use than one row's range.
            return Optional.empty();
        }
    }
}
