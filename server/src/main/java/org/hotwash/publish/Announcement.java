package org.hotwash.publish;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Figures;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.preview.Link;
import org.hotwash.export.preview.LinkPreview;
import org.hotwash.export.report.Markdown;
import org.hotwash.export.report.ReplayLinks;
import org.hotwash.export.report.ReportText;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Entry;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The message about a recording: one embed with its battle map, which mentions nobody.
 *
 * <p>Discord allows 256 characters in a title or a field's name, 4,096 in a description, 1,024 in a field's value, and
 * 6,000 in all. The limits here add up to under 5,600.
 *
 * @param title as plain text
 * @param picture the battle map as a PNG; null if it could not be drawn
 */
record Announcement(String title, ObjectNode embed, byte @Nullable [] picture) {
    static final String PICTURE = "battle-map.png";

    private static final Logger LOG = LoggerFactory.getLogger(Announcement.class);
    private static final int THREAD_NAME = 100;
    private static final int TITLE = 256;
    private static final int SUMMARY = 1_500;
    private static final int NAME = 100;
    private static final int FIELD = 1_024;
    private static final int HIGHLIGHTS = 5;
    private static final int AMBER = 0xF0A93B;
    /** Discord refuses a whole embed whose URL has any other host, such as a name on a LAN. */
    private static final Pattern HOST_WITH_DOT = Pattern.compile("\\w+://[^/\\[]+\\.");

    static Announcement of(Entry entry, ExportInput input, ReplayLinks links, Wording wording) throws IOException {
        String title = new ReportText(wording)
                .title(entry.mission(), entry.summary().recording().part());
        ObjectNode embed = embedOf(title, entry.mission(), input.debrief().get(), links, wording);
        try {
            return new Announcement(title, embed, new LinkPreview(input, Link.PLAIN, wording).png());
        } catch (IOException | RuntimeException failure) {
            LOG.warn("{} is announced without its picture: {}", entry.id(), Failures.describe(failure));
            return new Announcement(title, embed, null);
        }
    }

    /** In a forum, it begins a post of its own. */
    ObjectNode message(boolean inForum, boolean withPicture) {
        ObjectNode message = Json.MAPPER.createObjectNode();
        message.putObject("allowed_mentions").putArray("parse");
        ObjectNode shown = embed.deepCopy();
        message.putArray("embeds").add(shown);
        if (inForum) {
            message.put(
                    "thread_name",
                    ReportText.cut(title.replaceAll("[\\s\\p{Cc}]+", " ").strip(), THREAD_NAME - 1));
        }
        if (withPicture) {
            shown.putObject("image").put("url", "attachment://" + PICTURE);
            message.putArray("attachments").addObject().put("id", 0).put("filename", PICTURE);
        }
        return message;
    }

    private static ObjectNode embedOf(
            String title, MissionInfo mission, Debrief debrief, ReplayLinks links, Wording wording) {
        ReportText words = new ReportText(wording);
        ObjectNode embed =
                Json.MAPPER.createObjectNode().put("title", text(title, TITLE)).put("color", AMBER);
        if (mission.dateOnly()) {
            embed.putObject("footer").put("text", words.day(mission.startedAt()));
        } else {
            // Discord shows it in each reader's own zone.
            embed.put(
                    "timestamp",
                    mission.startedAt().truncatedTo(ChronoUnit.SECONDS).toString());
        }
        boolean titleLinks = HOST_WITH_DOT.matcher(links.page()).lookingAt();
        if (titleLinks) {
            embed.put("url", links.page());
        }
        embed.put("description", text(wording.text(debrief.story()), SUMMARY));
        ArrayNode fields = embed.putArray("fields");
        field(fields, wording.text("details.terrain"), text(ReportText.terrain(mission), NAME), true);
        field(fields, wording.text("details.length"), words.length(debrief.countedSeconds()), true);
        field(
                fields,
                wording.text("details.players"),
                Integer.toString(debrief.players().size()),
                true);
        for (Debrief.Force force : debrief.sides()) {
            String side = text(force.name(), NAME);
            String name = force.name().equals(debrief.winnerName())
                    ? wording.text("report.announcement.winner", Map.of("side", side))
                    : side;
            field(fields, name, score(force.figures(), wording), true);
        }
        field(fields, wording.text("report.announcement.highlights"), highlights(debrief, links, wording), false);
        field(
                fields,
                wording.text("report.announcement.replay"),
                titleLinks ? "" : ReportText.cut(links.page(), FIELD),
                false);
        return embed;
    }

    private static String score(Figures figures, Wording wording) {
        List<String> counts = new ArrayList<>();
        if (figures.kills() != null) {
            counts.add(wording.text("report.announcement.kills", Map.of("count", figures.kills())));
        }
        if (figures.deaths() != null) {
            counts.add(wording.text("report.announcement.deaths", Map.of("count", figures.deaths())));
        }
        return String.join(", ", counts);
    }

    private static String highlights(Debrief debrief, ReplayLinks links, Wording wording) {
        StringBuilder lines = new StringBuilder();
        for (AgendaItem item : debrief.best(AgendaItem::highlight, HIGHLIGHTS)) {
            String time =
                    Markdown.link(ReportText.clock(item.startSeconds()), links.at(item.startSeconds(), item.box()));
            String line = time + " " + text(wording.text(item.title()), NAME) + "\n";
            if (lines.length() + line.length() <= FIELD) {
                lines.append(line);
            }
        }
        return lines.toString().strip();
    }

    /** Discord refuses a field with nothing in it. */
    private static void field(ArrayNode fields, String name, String value, boolean inline) {
        if (!name.isBlank() && !value.isBlank()) {
            fields.addObject().put("name", name).put("value", value).put("inline", inline);
        }
    }

    /** Cut before it is escaped, so that no escape is cut in two. */
    private static String text(String raw, int limit) {
        String escaped = Markdown.escape(raw);
        for (int kept = Math.min(raw.length(), limit) - 1; escaped.length() > limit; kept--) {
            escaped = Markdown.escape(ReportText.cut(raw, kept));
        }
        return escaped;
    }
}
