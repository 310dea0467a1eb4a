package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.util.StringUtil;
import org.hotwash.access.Role;
import org.hotwash.access.Visibility;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** The pages, which hold nothing that needs guarding, and the addresses of OCAP2's pages. */
public final class SiteRoutes implements Routes.Group {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data: blob:; media-src blob:; worker-src blob:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors ";
    private static final String LIBRARY = "src/library/LibraryApp.tsx";
    private static final String REPLAY = "src/pages/ReplayPage.tsx";

    private final SiteFiles files = new SiteFiles();
    private final VisibleRecordings recordings;
    private final Catalog catalog;
    private final PreviewRoutes previews;

    public SiteRoutes(VisibleRecordings recordings, Catalog catalog, PreviewRoutes previews) {
        this.previews = previews;
        this.recordings = recordings;
        this.catalog = catalog;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get("/", Rule.ANYONE, this::home);
        for (String name : List.of("signin", "password", "status", "trash", "logger", "maps", "players")) {
            routes.get("/" + name, Rule.ANYONE, context -> page(context, 1, files.page(LIBRARY), "'self'"));
        }
        routes.get("/open", Rule.ANYONE, context -> page(context, 1, files.page("src/pages/OpenPage.tsx"), "*"));
        routes.get("/r/{id}", Rule.ANYONE, this::replay);
        routes.get(
                "/recording/{name}/{title}",
                Rule.ANYONE,
                context -> oldLink(context, 3, context.pathParam("title"), context.pathParam("name")));
        routes.get("/assets/{name}", Rule.ANYONE, this::asset);
        routes.get(
                "/api/openapi.json",
                Rule.ANYONE,
                context -> Replies.compressed(context, Replies.JSON, OpenApi.document()));
    }

    private void home(Context context) throws IOException {
        String path = context.path();
        if (!path.endsWith("/")) {
            // A bare prefix. Without the slash, relative addresses would leave the site.
            Replies.redirect(context, "./" + path.substring(path.lastIndexOf('/') + 1) + "/" + queryOf(context));
        } else if (!Requests.parameter(context, "file").isEmpty()) {
            oldLink(context, 0, Requests.parameter(context, "file"));
        } else {
            page(context, 0, files.page(LIBRARY), "'self'");
        }
    }

    /** The tab has the title, if the caller may see that. Units may embed a replay in their sites. */
    private void replay(Context context) throws IOException {
        String html = files.page(REPLAY);
        if (recordings.find(context.pathParam("id"), AccessCheck.role(context))
                instanceof Visibility.Finished finished) {
            String title =
                    StringUtil.sanitizeXmlString(finished.entry().mission().title());
            html = html.replace(
                    "<title>Hotwash</title>",
                    "<title>" + title + " · Hotwash</title>" + previews.tagsOfReplay(context));
        }
        page(context, 2, html, "*");
    }

    private void oldLink(Context context, int depth, String... names) throws IOException {
        String root = rootOf(context, depth);
        if (AccessCheck.role(context) == Role.STRANGER) {
            String frame = Requests.parameter(context, "frame");
            String again =
                    "./?file=" + URLEncoder.encode(names[0], UTF_8) + "&frame=" + URLEncoder.encode(frame, UTF_8);
            Replies.redirect(context, root + "signin?next=" + URLEncoder.encode(again, UTF_8));
            return;
        }
        Optional<Entry> entry = Arrays.stream(names)
                .flatMap(name -> catalog.findByOcapName(name).stream())
                .findFirst();
        if (entry.isEmpty()
                || recordings.find(entry.get().id(), AccessCheck.role(context)) instanceof Visibility.Absent) {
            page(context.status(404), depth, files.page(LIBRARY), "'self'");
            return;
        }
        String frame = Requests.parameter(context, "frame");
        String moment = frame.matches("\\d{1,9}")
                ? "?t=" + entry.get().mission().nominalMs(Integer.parseInt(frame)) / 1000.0
                : "";
        Replies.redirect(context, root + "r/" + entry.get().id() + moment);
    }

    private void asset(Context context) throws IOException {
        SiteFiles.Asset asset =
                files.asset(context.pathParam("name")).orElseThrow(() -> new Problem(404, "There is no such file."));
        // Each name holds a hash of its content.
        context.header("Cache-Control", "public, max-age=31536000, immutable");
        Replies.bytes(context, asset.type(), Replies.encodeAsGzip(context) ? asset.gzipped() : asset.plain());
    }

    private static void page(Context context, int depth, String html, String framedBy) throws IOException {
        context.header("Content-Security-Policy", POLICY + framedBy)
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "private, no-cache");
        Replies.compressed(
                context,
                "text/html; charset=utf-8",
                html.replace("<base href=\"/\">", "<base href=\"" + rootOf(context, depth) + "\">")
                        .getBytes(UTF_8));
    }

    /** The way from a route of this many segments up to the site's root, so that no prefix need be known. */
    private static String rootOf(Context context, int depth) {
        return "./" + "../".repeat(context.path().endsWith("/") ? depth : depth - 1);
    }

    private static String queryOf(Context context) {
        return context.queryString() == null ? "" : "?" + context.queryString();
    }
}
