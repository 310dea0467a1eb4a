package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.access.Shown;
import org.hotwash.archive.Manifest;
import org.hotwash.archive.PackageReader;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.live.LiveViews;

/** A recording's content: entry by entry, whole, or in another format. Only admins get UIDs and chat. */
public final class PackageRoutes implements Routes.Group {
    private final Lookup lookup;
    private final Library library;
    private final LiveViews live;
    private final Exports exports;

    public PackageRoutes(Lookup lookup, Library library, LiveViews live, Exports exports) {
        this.lookup = lookup;
        this.library = library;
        this.live = live;
        this.exports = exports;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get(Lookup.RECORDING + "/package/<entry>", Rule.VIEWER, this::entry);
        routes.get(Lookup.RECORDING + "/download", Rule.VIEWER, this::download);
        routes.get(
                Lookup.RECORDING + "/export/ocap2",
                Rule.VIEWER,
                context -> exports.send(context, lookup.finished(context), true));
    }

    private void entry(Context context) throws IOException {
        Shown shown = lookup.any(context);
        String name = context.pathParam("entry");
        if (Manifest.isPrivate(name) && !Gate.isAdmin(context)) {
            throw new Problem(403, "Only an admin may read UIDs and chat.");
        }
        byte[] content;
        if (shown instanceof Shown.Running running) {
            content = live.stored(running.vantage(), name);
        } else {
            Entry entry = ((Shown.Finished) shown).entry();
            if (!Manifest.isPrivate(name) && Replies.isCached(context, entry.revision())) {
                return;
            }
            try (PackageReader source = library.open(entry, Gate.isAdmin(context))) {
                content = source.manifest().entries().contains(name) ? source.stored(name) : null;
            }
        }
        if (content == null) {
            throw new Problem(404, "The recording has no such entry.");
        } else if (!name.endsWith(".gz")) {
            Replies.compressed(context, Replies.JSON, content);
        } else if (Replies.encodeAsGzip(context)) {
            Replies.bytes(context, name.endsWith(".json.gz") ? Replies.JSON : "application/octet-stream", content);
        } else {
            Replies.bytes(context, "application/gzip", content);
        }
    }

    private void download(Context context) throws IOException {
        Entry entry = lookup.finished(context);
        Replies.asDownload(context, entry.fileStem() + ".zip");
        // Through a copy, since Windows could not replace or delete the package while a slow client held it open.
        exports.sendCompressed(context, "application/zip", out -> {
            try (PackageReader source = library.open(entry, Gate.isAdmin(context))) {
                source.copyTo(out);
            }
        });
    }
}
