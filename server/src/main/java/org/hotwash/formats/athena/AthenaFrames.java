package org.hotwash.formats.athena;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.ImportQuota;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Side;
import org.hotwash.mission.Slugs;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;

/** Turns one mission's frames, which Athena calls children, into updates. They hold movement and markers, and no events. */
public final class AthenaFrames {
    /** Athena's own category is a number whose meaning is not public, so the type's name must tell. */
    private static final List<Map.Entry<String, Pattern>> VEHICLE_CLASSES = List.of(
            vehicleClass("parachute", "parachute"),
            vehicleClass("heli", "heli"),
            vehicleClass("plane", "plane|vtol|uav"),
            vehicleClass("sea", "boat|ship|sdv|^sea$"),
            vehicleClass("truck", "truck"),
            vehicleClass("apc", "apc|afv"),
            vehicleClass("tank", "mbt|tank"),
            vehicleClass("static", "static|mortar|^._[hg]mg"));

    private final Map<String, Integer> ids = new HashMap<>();
    private final Map<Integer, ProfileChange> described = new HashMap<>();
    private final Map<String, String> groups = new HashMap<>();
    private final AthenaMarkers markers = new AthenaMarkers();
    private final ImportQuota names = ImportQuota.ofNames();
    private long uncountedCharacters;
    private Set<Integer> present = Set.of();

    private static Map.Entry<String, Pattern> vehicleClass(String name, String words) {
        return Map.entry(name, Pattern.compile(words, Pattern.CASE_INSENSITIVE));
    }

    /** From the {@code Mission} object. */
    public static MissionInfo mission(JsonNode head, String server, Instant startedAt) {
        AthenaObject mission = new AthenaObject(head);
        String title = mission.text("name");
        return new MissionInfo(
                title.isBlank() ? MissionInfo.UNTITLED : title,
                mission.text("author"),
                Slugs.ofWorld(mission.text("map")),
                "",
                "arma3",
                "",
                server,
                1,
                startedAt,
                List.of());
    }

    /** A key of one of Athena's objects, given in lower case. */
    public static JsonNode value(JsonNode object, String key) {
        return new AthenaObject(object).get(key);
    }

    int entityCount() {
        return ids.size();
    }

    /** A frame lasts a second. */
    public List<Update> read(JsonNode json, int frame) throws BadRecordingException {
        AthenaObject child = new AthenaObject(json);
        for (String list : List.of("units", "unitupdates", "vehicles", "groups", "markers")) {
            ImportLimits.check(
                    child.get(list).size(), ImportLimits.ENTITIES, "the number of " + list + " in one frame");
        }
        long ms = frame * 1000L;
        List<ProfileChange> descriptions = describe(child);
        Warnings warnings = new Warnings();
        Map<Integer, Sample> samples = locate(child, warnings);
        ImportLimits.check(Math.max(ids.size(), groups.size()), ImportLimits.ENTITIES, "the number of entities");

        List<ProfileChange> declared = new ArrayList<>();
        List<ProfileChange> changed = new ArrayList<>();
        for (ProfileChange description : descriptions) {
            ProfileChange old = described.put(description.id(), description);
            if (!description.equals(old)) {
                (old == null ? declared : changed).add(description);
                uncountedCharacters +=
                        description.applyTo(Profile.placeholder(Kind.UNIT, 0)).characters();
            }
        }
        names.spend(uncountedCharacters);
        uncountedCharacters = 0;
        List<Integer> removed =
                present.stream().filter(id -> !samples.containsKey(id)).toList();
        present = samples.keySet();

        List<Update> updates = new ArrayList<>(List.of(
                new Update.Declare(frame, declared),
                new Update.Frame(frame, ms, true, List.copyOf(samples.values()), changed, removed)));
        if (child.has("markers")) {
            updates.add(new Update.Events(
                    frame,
                    markers.changesTo(child.list("markers")).stream()
                            .map(change -> new Event(frame, ms, change))
                            .toList()));
        }
        updates.addAll(warnings.toUpdates(frame));
        return updates;
    }

    private List<ProfileChange> describe(AthenaObject child) {
        for (AthenaObject group : child.list("groups")) {
            String id = group.text("groupnetid", "netid");
            String name = group.text("name", "id");
            if (!name.equals(groups.put(id, name))) {
                uncountedCharacters += id.length() + name.length();
            }
        }
        List<ProfileChange> all = new ArrayList<>();
        for (AthenaObject unit : child.list("units")) {
            boolean player = unit.flag("player", "isplayer");
            all.add(new ProfileChange(
                    idOf(unit),
                    Kind.UNIT,
                    unit.text("name"),
                    player ? unit.text("steamid") : "",
                    player,
                    Side.ofKey(unit.text("side")).name(),
                    groups.getOrDefault(unit.text("groupnetid"), ""),
                    unit.text("type")));
        }
        for (AthenaObject vehicle : child.list("vehicles")) {
            all.add(new ProfileChange(
                    idOf(vehicle), Kind.VEHICLE, vehicle.text("name", "type"), "", false, "", "", classOf(vehicle)));
        }
        return all;
    }

    private static String classOf(AthenaObject vehicle) {
        return Stream.of(vehicle.text("class"), vehicle.text("type"))
                .flatMap(name -> VEHICLE_CLASSES.stream()
                        .filter(known -> known.getValue().matcher(name).find()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("car");
    }

    private Map<Integer, Sample> locate(AthenaObject child, Warnings warnings) {
        Map<String, Set<String>> passengers = new HashMap<>();
        child.list("units")
                .forEach(unit -> passengers
                        .computeIfAbsent(unit.text("vehiclenetid"), absent -> new LinkedHashSet<>())
                        .add(netIdOf(unit)));
        Map<Integer, Sample> samples = new TreeMap<>();
        for (AthenaObject vehicle : child.list("vehicles")) {
            List<Seat> crew = crewOf(vehicle, passengers.getOrDefault(netIdOf(vehicle), Set.of()));
            // A unit aboard need not have a position of its own.
            crew.forEach(seat -> place(samples, seat.unit(), vehicle, List.of()));
            if (!place(samples, idOf(vehicle), vehicle, crew)) {
                warnings.add("warning.rowsDropped.noPosition");
            }
        }
        child.list("units").forEach(unit -> place(samples, idOf(unit), unit, List.of()));
        for (AthenaObject update : child.list("unitupdates")) {
            if (!place(samples, idOf(update), update, List.of())) {
                warnings.add("warning.rowsDropped.noPosition");
            }
        }
        return samples;
    }

    private static boolean place(Map<Integer, Sample> samples, int id, AthenaObject row, List<Seat> crew) {
        Position position = row.position();
        if (position != null) {
            samples.put(id, new Sample(id, position, row.bearing(), Life.ALIVE, false, crew));
        }
        return position != null;
    }

    /** The crew is one text of {@code id;seat} pairs between commas. */
    private List<Seat> crewOf(AthenaObject vehicle, Set<String> passengers) {
        Map<String, Seat.Role> roles = new LinkedHashMap<>();
        for (String pair : vehicle.text("crew").split(",", -1)) {
            String[] parts = pair.strip().split(";", -1);
            if (!parts[0].isEmpty()) {
                roles.put(parts[0], roleOf(parts[parts.length - 1]));
            }
        }
        passengers.forEach(unit -> roles.putIfAbsent(unit, Seat.Role.UNKNOWN));
        return roles.entrySet().stream()
                .limit(ImportLimits.CREW)
                .map(seat -> new Seat(idOf(seat.getKey()), seat.getValue()))
                .sorted(Comparator.comparing(seat -> seat.role() != Seat.Role.DRIVER))
                .toList();
    }

    private static Seat.Role roleOf(String seat) {
        return switch (seat.toLowerCase(Locale.ROOT)) {
            case "driver", "pilot" -> Seat.Role.DRIVER;
            case "gunner", "turret" -> Seat.Role.GUNNER;
            case "commander" -> Seat.Role.COMMANDER;
            case "cargo", "passenger" -> Seat.Role.PASSENGER;
            default -> Seat.Role.UNKNOWN;
        };
    }

    private static String netIdOf(AthenaObject entity) {
        return entity.text("netid", "id");
    }

    private int idOf(AthenaObject entity) {
        return idOf(netIdOf(entity));
    }

    private int idOf(String netId) {
        return ids.computeIfAbsent(netId, absent -> {
            uncountedCharacters += netId.length();
            return ids.size() + 1;
        });
    }
}
