package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.hotwash.access.Visibility;
import org.hotwash.ingest.live.LiveViews;
import org.hotwash.io.json.Json;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;
import org.jspecify.annotations.Nullable;

/** A recording's content: entry by entry, whole, or in another format. Only admins get UIDs and chat. */
public record PackageRoutes(
        RecordingLookup lookup,
        Library library,
        DebriefCache debriefs,
        LiveViews live,
        RecordingDownloads downloads,
        SharedAnswers answers)
        implements Routes.Group {

    @Override
    public void addTo(Routes routes) {
        routes.get(Routes.RECORDING + "/package/<entry>", Rule.VIEWER, this::entry);
        routes.get(
                Routes.RECORDING + "/download",
                Rule.VIEWER,
                context -> downloads.sendPackage(context, lookup.finished(context)));
        routes.get(
                Routes.RECORDING + "/export/ocap2",
                Rule.VIEWER,
                context -> downloads.sendOcap(context, lookup.finished(context), true));
    }

    private void entry(Context context) throws IOException {
        Visibility visibility = lookup.any(context);
        String name = context.pathParam("entry");
        if (Manifest.isPrivate(name) && !AccessCheck.isAdmin(context)) {
            throw new Problem(403, "Only an admin may read UIDs and chat.");
        }
        if (visibility instanceof Visibility.Running running) {
            byte[] block = existing(live.stored(running.scope(), name));
            Replies.bytes(context, typeOfGzipped(context, name), block);
            return;
        }
        Entry entry = ((Visibility.Finished) visibility).entry();
        if (name.equals(PackageVerdicts.ENTRY)) {
            sendVerdicts(context, entry);
            return;
        } else if (!Manifest.isPrivate(name) && Replies.isCached(context, entry.revision())) {
            return;
        }
        boolean isAdmin = AccessCheck.isAdmin(context);
        SharedAnswer.Maker stored = out -> {
            try (PackageReader source = library.open(entry, isAdmin)) {
                out.write(existing(contentOf(source, name)));
            }
            return Replies.JSON;
        };
        List<?> key = List.of(name, RecordingLookup.editionOf(entry), isAdmin);
        if (name.endsWith(".gz")) {
            Replies.shared(context, answers.get(context, SharedAnswers.Kind.STORED, key, stored));
            context.contentType(typeOfGzipped(context, name));
        } else {
            Replies.sharedGzipped(context, answers.get(context, SharedAnswers.Kind.STORED, key, stored.gzipped(false)));
        }
    }

    private void sendVerdicts(Context context, Entry entry) throws IOException {
        String revision = debriefs.revisionOfVerdicts(entry);
        if (!Replies.isCached(context, revision)) {
            List<?> key = List.of(PackageVerdicts.ENTRY, entry.id(), revision);
            Replies.shared(context, answers.get(context, SharedAnswers.Kind.DEBRIEF, key, out -> {
                out.write(PackageVerdicts.encode(debriefs.verdictsOf(entry)));
                return Replies.JSON;
            }));
            context.contentType(typeOfGzipped(context, PackageVerdicts.ENTRY));
        }
    }

    private static byte @Nullable [] contentOf(PackageReader source, String name) throws IOException {
        Manifest manifest = source.manifest();
        if (name.equals(Manifest.ENTRY) && !manifest.remarks().warnings().isEmpty()) {
            return Json.bytes(manifest.worded(Wording.ENGLISH));
        }
        return manifest.entries().contains(name) ? source.stored(name) : null;
    }

    private static byte[] existing(byte @Nullable [] content) {
        if (content == null) {
            throw new Problem(404, "The recording has no such entry.");
        }
        return content;
    }

    /** A client that takes gzip gets the content inside it. Any other gets the gzip file. */
    private static String typeOfGzipped(Context context, String name) {
        if (!Replies.encodeAsGzip(context)) {
            return "application/gzip";
        }
        return name.endsWith(".json.gz") ? Replies.JSON : "application/octet-stream";
    }
}
