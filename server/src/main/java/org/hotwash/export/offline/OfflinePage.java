package org.hotwash.export.offline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.PersonStory;
import org.hotwash.debrief.SquadStory;
import org.hotwash.export.format.ActionExtent;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.format.Html;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.review.OrderAnswer;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.atlas.MapFiles;
import org.jspecify.annotations.Nullable;

/**
 * Writes the player with the server's answers inside it: a block of Base64 for each path that the player would fetch.
 *
 * <p>It is made to be passed around, so it never holds UIDs or chat, whoever asks.
 */
public record OfflinePage(OutputStream out) {
    /** For tiles. With a large match, and the third that Base64 adds, the file stays under 10 MB. */
    private static final long MAP_BYTES = 5_000_000;

    /** Those with the most players. A long round can have thousands of the AI's. */
    private static final int MOST_SQUADS = 150;

    private static final String TEMPLATE = "/org/hotwash/site/offline.html";
    private static final String GAP = "<!--recording-->";
    static final String JSON = "application/json";

    /** The part of the API's recording that the player uses. It names no other part, since none is in the file. */
    private record Details(
            String id,
            String title,
            String tag,
            Instant startedAt,
            boolean dateOnly,
            String status,
            boolean hideKills,
            @Nullable Map<String, List<BaseMap.Info>> map) {}

    public static void write(ExportInput input, Wording wording, OutputStream target) throws IOException {
        Debrief debrief = input.debrief().get();
        String template = template();
        int gap = template.indexOf(GAP);
        Manifest manifest = input.source().manifest();
        OfflinePage page = new OfflinePage(target);
        page.text(template.substring(0, gap)
                .replace("<title>", "<title>" + Html.escape(manifest.mission().title()) + " · "));
        page.text(
                "<div id=\"app\" data-recording=\"" + manifest.id() + "\"></div>\n"
                        + "<noscript>This file replays a mission, which needs JavaScript. Save it, and open it in a browser.</noscript>\n");
        List<BaseMap> maps = input.atlas().mapsOf(manifest.mission());
        page.embedRecording(input, debrief, maps);
        page.embed(
                "api/recordings/" + manifest.id() + "/notes/order",
                JSON,
                Json.bytes(OrderAnswer.of(input.savedOrder().get(), input.outline(wording), false)));
        if (!maps.isEmpty()) {
            Bounds action = ActionExtent.of(input.source(), debrief);
            for (BaseMap map : maps) {
                new OfflineMap(map, MAP_BYTES / maps.size(), page::embed)
                        .gather(new MapFiles(input.atlas()), action, debrief);
            }
        }
        page.text(template.substring(gap + GAP.length()));
    }

    private void embedRecording(ExportInput input, Debrief debrief, List<BaseMap> maps) throws IOException {
        Manifest manifest = input.source().manifest();
        MissionInfo mission = manifest.mission();
        String root = "api/recordings/" + manifest.id();
        Details details = new Details(
                manifest.id(),
                mission.title(),
                mission.tag(),
                mission.startedAt(),
                mission.dateOnly(),
                "ready",
                debrief.hideKills(),
                maps.isEmpty()
                        ? null
                        : Map.of("layers", maps.stream().map(BaseMap::info).toList()));
        embed(root, JSON, Json.bytes(details));
        embed(root + "/debrief", JSON, Json.bytes(debrief));
        embed(root + "/debrief/heat", JSON, Json.bytes(input.heat().get()));
        embedSquads(root, debrief, input.squads().get());
        List<PersonStory> people = input.people().get();
        for (int index = 0; index < people.size(); index++) {
            embed(root + "/debrief/players/" + index, JSON, Json.bytes(people.get(index)));
        }
        embed(root + "/notes", JSON, Json.bytes(input.notes().get()));
        block(
                root + "/package/" + PackageVerdicts.ENTRY,
                "application/octet-stream",
                true,
                PackageVerdicts.encode(input.verdicts().get()));
        for (String entry : manifest.entries()) {
            byte[] content = Manifest.isPrivate(entry) ? null : input.source().stored(entry);
            if (content != null) {
                block(root + "/package/" + entry, "application/octet-stream", entry.endsWith(".gz"), content);
            }
        }
    }

    private void embedSquads(String root, Debrief debrief, List<SquadStory> stories) throws IOException {
        int[] chosen = IntStream.range(0, stories.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        index -> -debrief.squads().get(index).players().size()))
                .limit(MOST_SQUADS)
                .mapToInt(Integer::intValue)
                .toArray();
        for (int index : chosen) {
            embed(root + "/debrief/squads/" + index, JSON, Json.bytes(stories.get(index)));
        }
    }

    private void embed(String path, String mediaType, byte[] content) throws IOException {
        boolean gzip = mediaType.equals(JSON);
        block(path, mediaType, gzip, gzip ? Gzip.of(content) : content);
    }

    private void block(String path, String mediaType, boolean gzipped, byte[] content) throws IOException {
        text("<script type=\"" + Html.escape(mediaType) + "\" data-path=\"" + Html.escape(path)
                + (gzipped ? "\" data-gzipped>" : "\">"));
        out.write(Base64.getEncoder().encode(content));
        text("</script>\n");
    }

    private void text(String html) throws IOException {
        out.write(html.getBytes(UTF_8));
    }

    private static String template() throws IOException {
        try (InputStream in = OfflinePage.class.getResourceAsStream(TEMPLATE)) {
            if (in == null) {
                throw new IOException("this Hotwash was built without its player, which an offline file needs");
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
