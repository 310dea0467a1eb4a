package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.access.Authenticator;
import org.hotwash.access.Visibility;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.export.ExportFormat;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.format.Html;
import org.hotwash.export.preview.Link;
import org.hotwash.export.preview.LinkPreview;
import org.hotwash.export.report.ReportText;
import org.hotwash.io.crypto.Digests;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What chats show of links: the Open Graph tags of a recording's pages, and their picture. A chat keeps what it is given
 * and shows it to others, so whoever asks gets only what a visitor who has not signed in may see.
 *
 * @param site the site's address, or empty if unknown
 * @param prefix the path under which a proxy shows the site, or empty
 */
public record PreviewRoutes(
        VisibleRecordings recordings,
        Authenticator authenticator,
        Library library,
        DebriefCache debriefs,
        Atlas atlas,
        SharedAnswers answers,
        String site,
        String prefix)
        implements Routes.Group {
    private static final Logger LOG = LoggerFactory.getLogger(PreviewRoutes.class);
    private static final String PICTURE = Routes.RECORDING + "/preview.png";
    private static final Wording WORDING = Wording.ENGLISH;

    /** Discord shows about this much. */
    private static final int LONGEST_TITLE = 250;

    @Override
    public void addTo(Routes routes) {
        routes.get(PICTURE, Rule.VIEWER, this::sendPicture);
    }

    private void sendPicture(Context context) throws IOException {
        Entry entry = shareable(context)
                .orElseThrow(() -> new Problem(404, "There is no such recording, or visitors may not share it yet."));
        Link link = linkOf(context);
        String edition = editionOf(entry);
        if (!Replies.isCached(context, edition)) {
            Replies.shared(
                    context,
                    answers.get(context, SharedAnswers.Kind.PICTURE, List.of(entry.id(), edition, link), out -> {
                        out.write(preview(entry, link, LinkPreview::png));
                        return "image/png";
                    }));
        }
    }

    /** For the head of the replay's page. Empty if there is to be no preview. */
    String tagsOfReplay(Context context) throws IOException {
        Entry entry = shareable(context).orElse(null);
        if (entry == null) {
            return "";
        }
        Link link = linkOf(context);
        String edition = editionOf(entry);
        // Browsers send this as they open a page, and must not wait for a debrief before their first frame.
        boolean isBrowser = context.header("Upgrade-Insecure-Requests") != null;
        return tags(
                entry,
                isBrowser ? factsOf(entry) : sentenceOf(context, entry, edition, link),
                addressOfPicture(context, entry, edition, link));
    }

    /** The address of the report's picture, or empty if there is to be no preview. */
    String pictureOfReport(Context context) throws IOException {
        Entry entry = shareable(context).orElse(null);
        return entry == null ? "" : addressOfPicture(context, entry, editionOf(entry), Link.PLAIN);
    }

    /** The report's page, with its tags. */
    ExportFormat report(Entry entry, String picture) {
        ExportFormat plain = ExportFormat.HTML_REPORT;
        return picture.isEmpty()
                ? plain
                : new ExportFormat(
                        plain.key(), plain.suffix(), plain.mediaType(), plain.help(), (input, options, target) -> {
                            ByteArrayOutputStream page = new ByteArrayOutputStream();
                            plain.maker().write(input, options, page);
                            String tags = tags(entry, new LinkPreview(input, Link.PLAIN, WORDING).sentence(), picture);
                            target.write(page.toString(UTF_8)
                                    .replaceFirst("<title>", Matcher.quoteReplacement(tags) + "<title>")
                                    .getBytes(UTF_8));
                        });
    }

    private String sentenceOf(Context context, Entry entry, String edition, Link link) {
        try {
            SharedAnswer answer =
                    answers.get(context, SharedAnswers.Kind.SENTENCE, List.of(entry.id(), edition, link), out -> {
                        out.write(preview(entry, link, LinkPreview::sentence).getBytes(UTF_8));
                        return "text/plain";
                    });
            return new String(answer.inMemory(), UTF_8);
        } catch (IOException | Problem failure) {
            LOG.debug("A page is sent without its link's sentence", failure);
            return factsOf(entry);
        }
    }

    private static String factsOf(Entry entry) {
        return WORDING.text(
                "preview.facts",
                Map.of(
                        "terrain", ReportText.terrain(entry.mission()),
                        "length", new ReportText(WORDING).length(entry.summary().durationMs() / 1000.0),
                        "players", entry.summary().players()));
    }

    private static String tags(Entry entry, String description, String picture) {
        String title = new ReportText(WORDING)
                .title(entry.mission(), entry.summary().recording().part());
        return tag("og:site_name", "Hotwash")
                + tag("og:title", ReportText.cut(title, LONGEST_TITLE))
                + tag("og:description", description)
                + tag("og:image", picture)
                + tag("og:image:width", Integer.toString(LinkPreview.WIDTH))
                + tag("og:image:height", Integer.toString(LinkPreview.HEIGHT))
                // Without it, Discord shows a thumbnail.
                + "<meta name=\"twitter:card\" content=\"summary_large_image\">";
    }

    private static String tag(String property, String content) {
        return "<meta property=\"" + property + "\" content=\"" + Html.escape(content) + "\">";
    }

    private Optional<Entry> shareable(Context context) throws IOException {
        String id = context.pathParam("id");
        return recordings.forPreview(id, authenticator.anonymous()) instanceof Visibility.Finished finished
                ? Optional.of(finished.entry())
                : Optional.empty();
    }

    private <T> T preview(Entry entry, Link link, IOFunction<LinkPreview, T> part) throws IOException {
        try (ExportInput input = ExportInput.of(entry, library, debriefs, atlas)) {
            return part.apply(new LinkPreview(input, link, WORDING));
        }
    }

    private static Link linkOf(Context context) {
        return Link.parse(name -> Requests.parameter(context, name));
    }

    /** Changes with all that a preview is made from. */
    private String editionOf(Entry entry) throws IOException {
        return Digests.hex(
                RecordingLookup.editionOf(entry)
                        + debriefs.revisionOf(entry)
                        + atlas.mapsOf(entry.mission()).stream()
                                .map(BaseMap::info)
                                .toList(),
                12);
    }

    /** Chats need it whole. The edition is in it only so that they fetch a changed picture again. */
    private String addressOfPicture(Context context, Entry entry, String edition, Link link) {
        return rootOf(context) + PICTURE.replace("{id}", entry.id()) + "?"
                + Stream.concat(link.parameters().stream(), Stream.of("edition=" + edition))
                        .collect(Collectors.joining("&"));
    }

    private String rootOf(Context context) {
        if (!site.isEmpty()) {
            return site;
        }
        String former = context.req().getContextPath();
        return ("https".equals(context.header("X-Forwarded-Proto")) ? "https://" : "http://")
                + context.host()
                + (former.isEmpty() ? prefix : former);
    }
}
