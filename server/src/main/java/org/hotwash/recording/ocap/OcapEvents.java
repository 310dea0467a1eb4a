package org.hotwash.recording.ocap;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** Understands an OCAP file's attacks, captures, tickets and scores. What a counter is read from stays, for exports. */
public final class OcapEvents implements Translation {
    private static final Set<String> OF_LISTS = Set.of(
            "respawnTickets",
            "counterInit",
            "counterSet",
            "capturedFlag",
            "terminalHackStarted",
            "terminalHackCanceled");

    /** The first are the tickets that all sides share. */
    private static final List<String> TICKET_SIDES = List.of("", "EAST", "WEST", "GUER");

    private static final int LONGEST_LIST = 2_000;
    private static final Pattern TEXT_OR_SIDE = Pattern.compile("\"[^\"]*\"|([A-Z]{3,})");

    private final OcapAttacks attacks;
    private final Set<String> unitNames = new HashSet<>();
    private final Map<List<String>, Integer> counters = new HashMap<>();
    private List<String> scoredSides = List.of();

    public OcapEvents(OcapAttacks attacks, List<Entity> entities) {
        this.attacks = attacks;
        entities.stream()
                .filter(entity -> entity.kind() == Kind.UNIT)
                .flatMap(unit -> unit.profiles().stream())
                .forEach(change -> unitNames.add(change.profile().name()));
    }

    @Override
    public List<Event> add(Event event) {
        return meaningOf(event).stream()
                .map(detail -> new Event(event.frame(), event.ms(), detail))
                .toList();
    }

    private List<Detail> meaningOf(Event event) {
        if (event.detail() instanceof Detail.Attack attack) {
            return List.of(attacks.mend(attack, event.frame()));
        } else if (event.detail() instanceof Detail.Objective objective) {
            return List.of(mend(objective));
        } else if (event.detail() instanceof Detail.Other other
                && OF_LISTS.contains(other.name())
                && other.values().size() == 1) {
            JsonNode list = listIn(other.values().get(0));
            return list.isArray() ? meaningOf(other.name(), list) : List.of(other);
        }
        return List.of(event.detail());
    }

    private List<Detail> meaningOf(String type, JsonNode list) {
        List<Detail> details = new ArrayList<>(List.of(new Detail.Other(type, List.of(list))));
        switch (type) {
            case "respawnTickets" -> count("tickets", TICKET_SIDES, list, details);
            case "counterInit" ->
                scoredSides = list.valueStream()
                        .limit(TICKET_SIDES.size())
                        .map(JsonValues::text)
                        .toList();
            case "counterSet" -> count("points", scoredSides, list, details);
            case "capturedFlag" ->
                details.set(
                        0,
                        capture(
                                "flag",
                                JsonValues.text(list.path(0)),
                                JsonValues.text(list.path(1)),
                                JsonValues.text(list.path(2)),
                                JsonValues.position(list.path(3), Axes.EAST_NORTH_UP)));
            default -> {}
        }
        return details;
    }

    /** Addon 2 lists only the score that has changed, so among several sides nobody can tell whose it is. */
    private void count(String name, List<String> sides, JsonNode values, List<Detail> details) {
        for (int index = 0; values.size() == sides.size() && index < sides.size(); index++) {
            JsonNode value = values.get(index);
            Detail.Counter counter = new Detail.Counter(name, sides.get(index), value.asInt());
            // A side without tickets has -1.
            if (value.isNumber()
                    && counter.value() >= 0
                    && !Integer.valueOf(counter.value()).equals(counters.put(counter.subject(), counter.value()))) {
                details.add(counter);
            }
        }
    }

    private Detail mend(Detail.Objective is) {
        // The layout with a colour names who captured it, where the later one names the objective.
        if (!is.contested() && !is.colour().isEmpty() && !is.name().isEmpty() && unitNames.contains(is.name())) {
            return capture(is.kind(), is.name(), is.faction(), is.colour(), is.position());
        }
        return new Detail.Objective(
                is.kind(), is.name(), is.faction(), is.colour(), is.contested(), known(is.position()));
    }

    /** Such an objective has no name, so its place tells it from others. */
    private static Detail capture(String kind, String capturer, String side, String colour, @Nullable Position given) {
        Position at = known(given);
        String id = at == null ? "" : kind + " " + at.east() / 100 + " " + at.north() / 100;
        return new Detail.Objective(kind, "", side, colour, false, at, id, "", null, false, false, false, capturer);
    }

    private static @Nullable Position known(@Nullable Position at) {
        return at == null || at.equals(Position.ORIGIN) ? null : at;
    }

    /** The Go extensions leave some lists as the game's text, in which a side has no quotes. */
    private static JsonNode listIn(JsonNode value) {
        if (!value.isTextual() || value.textValue().length() > LONGEST_LIST) {
            return value;
        }
        try {
            return Json.MAPPER.readTree(TEXT_OR_SIDE
                    .matcher(value.textValue())
                    .replaceAll(found -> found.group(1) == null ? Matcher.quoteReplacement(found.group()) : "\"$1\""));
        } catch (JsonProcessingException noList) {
            return value;
        }
    }
}
