package org.hotwash.export.ocap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.file.Spill;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.SampleBytes;
import org.hotwash.recording.Series;
import org.hotwash.recording.Track;
import org.hotwash.recording.TrackChunk;
import org.jspecify.annotations.Nullable;

/**
 * Writes an export's {@code entities}.
 *
 * <p>A package is cut by time and an OCAP file by entity, so rows and shots are regrouped through scratch files.
 */
record OcapEntityWriter(OcapJsonWriter out, MissionInfo mission, OcapIds ids, Spill rows, Spill shots) {
    private static final Set<String> VEHICLE_CLASSES = Set.of(
            "car", "truck", "apc", "tank", "heli", "plane", "sea", "parachute", "static-weapon", "static-mortar");

    private interface RunConsumer {
        /** A sample that holds from the first frame to the last, inclusive. */
        void accept(Sample sample, int first, int last) throws IOException;
    }

    static void write(PackageReader source, OcapIds ids, OcapJsonWriter out, Path scratchFolder) throws IOException {
        try (Spill rows = new Spill(scratchFolder);
                Spill shots = new Spill(scratchFolder)) {
            OcapEntityWriter writer =
                    new OcapEntityWriter(out, source.manifest().mission(), ids, rows, shots);
            writer.regroupRows(source);
            writer.regroupShots(source);
            for (Entity entity : ids.exported()) {
                out.commaUnlessFirst().ascii("{\"id\":").number(ids.of(entity.id()));
                out.ascii(",\"startFrameNum\":").number(entity.firstFrame());
                if (entity.kind() == Kind.UNIT) {
                    writer.writeUnit(entity);
                } else {
                    writer.writeVehicle(entity);
                }
                writer.writeShots(entity);
            }
        }
    }

    private void regroupRows(PackageReader source) throws IOException {
        for (Manifest.Block block : source.manifest().blocksOf(Series.TRACKS)) {
            TrackChunk chunk = source.storedTracks(block);
            for (Track track : chunk.tracks()) {
                ByteWriter blob = new ByteWriter();
                SampleBytes.write(track.samples(), blob);
                for (int i = 0; i < track.samples().size(); i++) {
                    blob.unsigned(chunk.ticks().get(track.firstTick() + i).frame());
                }
                rows.add(track.id(), blob.toArray());
            }
        }
    }

    private void regroupShots(PackageReader source) throws IOException {
        int lastFrame = source.manifest().lastFrame();
        for (Manifest.Block block : source.manifest().blocksOf(Series.SHOTS)) {
            Map<Integer, ByteWriter> byShooter = new HashMap<>();
            for (Event event : source.events(Series.SHOTS, block)) {
                if (event.detail() instanceof Detail.Shot shot
                        && shot.target() != null
                        && ids.of(shot.shooter()) >= 0) {
                    byShooter
                            .computeIfAbsent(shot.shooter(), id -> new ByteWriter())
                            .unsigned(Math.min(event.frame(), lastFrame))
                            .signed(shot.target().east())
                            .signed(shot.target().north())
                            .signed(shot.target().up());
                }
            }
            for (Map.Entry<Integer, ByteWriter> shooter : byShooter.entrySet()) {
                shots.add(shooter.getKey(), shooter.getValue().toArray());
            }
        }
    }

    private void writeUnit(Entity unit) throws IOException {
        Profile declared = unit.declared();
        boolean everPlayer =
                unit.profiles().stream().anyMatch(change -> change.profile().player());
        out.ascii(",\"type\":\"unit\",\"name\":").json(declared.name());
        out.ascii(",\"group\":").json(declared.group());
        out.ascii(",\"side\":").json(mission.sideOf(declared.faction()));
        out.ascii(",\"isPlayer\":").number(everPlayer ? 1 : 0);
        out.ascii(",\"role\":").json(declared.role());
        out.ascii(",\"positions\":[");
        IdentityHashMap<Profile, byte[]> endings = new IdentityHashMap<>();
        forEachRun(unit, (sample, first, last) -> {
            for (int frame = first; frame <= last; frame++) {
                beginRow(sample, sample.life().code()).put(sample.mounted() ? '1' : '0');
                out.raw(endings.computeIfAbsent(unit.profileAt(frame), this::rowEnding));
            }
        });
    }

    /** The items of a unit's row that come from its profile, with the closing bracket. */
    private byte[] rowEnding(Profile is) {
        byte[] list = Json.bytes(
                List.of(is.name(), is.player() ? 1 : 0, is.role(), is.group(), mission.sideOf(is.faction())));
        list[0] = ',';
        return list;
    }

    private void writeVehicle(Entity vehicle) throws IOException {
        out.ascii(",\"type\":\"vehicle\",\"name\":")
                .json(OcapJsonWriter.withoutMarkup(vehicle.declared().name()));
        out.ascii(",\"class\":").json(vehicleClass(vehicle.declared().role()));
        out.ascii(",\"positions\":[");
        forEachRun(vehicle, (sample, first, last) -> {
            beginRow(sample, sample.life() == Life.DEAD ? 0 : 1).put('[');
            for (Seat seat : sample.crew()) {
                if (ids.isUnit(seat.unit())) {
                    out.commaUnlessFirst().number(ids.of(seat.unit()));
                }
            }
            out.ascii("],[").number(first).put(',').number(last).ascii("]]");
        });
    }

    private static String vehicleClass(String given) {
        String name = given.toLowerCase(Locale.ROOT);
        return switch (name) {
            case "static" -> "static-weapon";
            case "boat", "ship" -> "sea";
            case "helicopter" -> "heli";
            default -> VEHICLE_CLASSES.contains(name) ? name : "unknown";
        };
    }

    private OcapJsonWriter beginRow(Sample sample, int state) throws IOException {
        out.commaUnlessFirst().put('[').position(sample.position());
        return out.put(',').number(sample.bearing()).put(',').number(state).put(',');
    }

    private void writeShots(Entity entity) throws IOException {
        out.ascii("],\"framesFired\":[");
        shots.forEach(entity.id(), blob -> {
            for (ByteReader in = new ByteReader(blob); in.hasMore(); ) {
                out.commaUnlessFirst().put('[').number(in.unsignedInt()).put(',');
                out.position(new Position((int) in.signed(), (int) in.signed(), (int) in.signed()))
                        .put(']');
            }
        });
        out.ascii("]}");
    }

    /** The format has no gaps, so a sample holds until the next one that differs. */
    private void forEachRun(Entity entity, RunConsumer consumer) throws IOException {
        var run = new Object() {
            @Nullable
            Sample sample;

            int first;
        };
        rows.forEach(entity.id(), blob -> {
            ByteReader in = new ByteReader(blob);
            for (Sample stored : SampleBytes.read(in)) {
                // The format has no poses, so a turning turret must not end a run.
                Sample sample = stored.withPose(Pose.UNKNOWN);
                int frame = in.unsignedInt();
                if (!sample.equals(run.sample)) {
                    if (run.sample != null) {
                        consumer.accept(run.sample, run.first, frame - 1);
                    }
                    run.sample = sample;
                    run.first = frame;
                }
            }
        });
        if (run.sample != null) {
            consumer.accept(run.sample, run.first, entity.lastFrame());
        }
    }
}
