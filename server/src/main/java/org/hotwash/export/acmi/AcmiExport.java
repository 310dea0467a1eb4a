package org.hotwash.export.acmi;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.Release;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Kill;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.format.Scenery;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackagePlayback;

/** Writes a recording for Tacview: everyone's movement, shots, explosions and deaths, with the agenda as bookmarks. */
public final class AcmiExport {
    /** A recording has no time of flight. This is a rifle bullet's speed. */
    private static final double SHOT_CENTIMETRES_A_MS = 80;

    private static final long EXPLOSION_MS = 2_000;

    private record Due(long ms, long order, IORunnable lines) {}

    private final PriorityQueue<Due> pending =
            new PriorityQueue<>(Comparator.comparingLong(Due::ms).thenComparingLong(Due::order));
    private final Scenery scenery;
    private final Map<Integer, AcmiObject> living = new HashMap<>();

    private final Manifest manifest;
    private final Debrief debrief;
    private final AcmiWriter out;
    private long planned;

    private AcmiExport(ExportInput input, OutputStream target) throws IOException {
        debrief = input.debrief().get();
        manifest = input.source().manifest();
        scenery = new Scenery(input);
        out = new AcmiWriter(target);
    }

    /** Leaves the target open. UIDs and chat are never written. */
    public static void write(ExportInput input, OutputStream target) throws IOException {
        AcmiExport export = new AcmiExport(input, target);
        export.begin();
        PackagePlayback.play(input.source(), updates -> {
            for (Update update : updates) {
                export.take(update);
            }
        });
        export.advanceTo(Long.MAX_VALUE);
        export.out.flush();
    }

    private void begin() throws IOException {
        MissionInfo mission = manifest.mission();
        out.describeRecording(
                "ReferenceTime",
                mission.dateOnly()
                        ? ""
                        : mission.startedAt().plusMillis(manifest.firstMs()).toString());
        out.describeRecording(
                "DataSource",
                mission.game().equals("reforger")
                        ? "Arma Reforger"
                        : mission.game().equals("arma3") ? "Arma 3" : "");
        out.describeRecording("DataRecorder", "Hotwash " + Release.VERSION);
        out.describeRecording("Title", mission.title());
        out.describeRecording("Author", mission.author());
        out.describeRecording("Category", mission.tag());
        out.describeRecording("Debriefing", debrief.story().toString());
        out.describeRecording(
                "Comments",
                switch (scenery.heights) {
                    case SEA -> "";
                    case GROUND -> "Altitudes are above the ground.";
                    case NONE -> "The recording has no altitudes.";
                });
        for (AgendaItem item : debrief.agenda()) {
            plan(
                    Math.round(item.startSeconds() * 1000),
                    () -> out.event("Bookmark", List.of(), item.title().toString()));
        }
        for (Kill kill : debrief.kills()) {
            plan(Math.round(kill.seconds() * 1000), () -> tell(kill));
        }
    }

    private void take(Update update) throws IOException {
        if (update instanceof Update.Frame frame) {
            take(frame);
        } else if (update instanceof Update.Events events) {
            for (Event event : events.events()) {
                long ms = event.ms() - manifest.firstMs();
                if (event.detail() instanceof Detail.Shot shot) {
                    plan(ms, () -> fire(shot, ms));
                } else if (event.detail() instanceof Detail.Explosion explosion) {
                    plan(ms, () -> explode(explosion, ms));
                }
            }
        }
    }

    private void take(Update.Frame frame) throws IOException {
        List<Sample> shown = new ArrayList<>();
        List<Integer> gone = new ArrayList<>(frame.removed());
        for (Sample row : frame.samples()) {
            Sample sample = scenery.mend(row, frame.frame());
            if (sample == null) {
                gone.add(row.id());
                continue;
            }
            shown.add(sample);
            AcmiObject object = living.get(sample.id());
            if (object != null) {
                object.endRestBefore(sample);
            }
        }
        long ms = frame.ms() - manifest.firstMs();
        advanceTo(ms - 1);
        out.advanceTo(ms);
        for (int id : gone) {
            remove(id, "LeftArea");
        }
        for (Sample sample : shown) {
            if (sample.life() != Life.DEAD || living.containsKey(sample.id())) {
                Lineup.Member member = requireNonNull(scenery.lineup.at(sample.id(), frame.frame()));
                living.computeIfAbsent(sample.id(), id -> new AcmiObject(out))
                        .update(
                                sample,
                                member.kind(),
                                member.profile(),
                                member.force() == null ? null : debrief.sides().get(member.force()));
            }
        }
        // Before the dead go, since a kill's message names them.
        advanceTo(ms);
        for (Sample sample : shown) {
            if (sample.life() == Life.DEAD) {
                remove(sample.id(), "Destroyed");
            }
        }
    }

    private void remove(int entity, String why) throws IOException {
        AcmiObject object = living.remove(entity);
        if (object != null) {
            out.event(why, List.of(object.id()), "");
            out.remove(object.id());
        }
    }

    private void tell(Kill kill) throws IOException {
        AcmiObject victim = living.get(kill.victim().entity());
        Kill.Party attacker = kill.attacker();
        String text = kill.victim().name()
                + (kill.victim().vehicle() ? " destroyed" : " killed")
                + (attacker == null || attacker.name() == null ? "" : " by " + attacker.name())
                + (kill.weapon() == null ? "" : " with " + kill.weapon())
                + (kill.range() == null ? "" : " at " + kill.range() + " m")
                + switch (kill.cause()) {
                    case FRIENDLY -> " (friendly fire)";
                    case CIVILIAN -> " (civilian)";
                    case MISHAP -> " (accident)";
                    default -> "";
                };
        out.event("Message", victim == null ? List.of() : List.of(victim.id()), text);
    }

    private void fire(Detail.Shot shot, long ms) throws IOException {
        AcmiObject shooter = living.get(shot.shooter());
        Position from =
                shot.origin() != null ? scenery.raised(shot.origin()) : shooter == null ? null : shooter.position();
        Position target = shot.target();
        if (from == null || target == null) {
            return;
        }
        // Older recordings give no height for a shot's end.
        Position to =
                target.up() == 0 ? new Position(target.east(), target.north(), from.up()) : scenery.raised(target);
        String id = out.newId();
        out.update(
                id,
                placed(from) + ",Type=Projectile+Bullet" + (shooter == null ? "" : ",Parent=" + shooter.id())
                        + (shot.weapon().isEmpty() ? "" : AcmiWriter.property("Name", shot.weapon())));
        double range = from.distanceTo(to);
        plan(ms + 1 + Math.round(range / SHOT_CENTIMETRES_A_MS), () -> {
            out.update(id, placed(to));
            out.remove(id);
        });
    }

    private void explode(Detail.Explosion explosion, long ms) throws IOException {
        String id = out.newId();
        Integer radius = explosion.radius();
        out.update(
                id,
                placed(scenery.raised(explosion.position())) + ",Type=Misc+Explosion"
                        + (radius == null ? "" : ",Radius=" + AcmiWriter.decimal(radius, 2)));
        plan(ms + EXPLOSION_MS, () -> out.remove(id));
    }

    /** In the form that has no angles. */
    private static String placed(Position at) {
        List<String> parts = AcmiWriter.transform(at, 0, null);
        return ",T=" + String.join("|", parts.get(0), parts.get(1), parts.get(2), parts.get(6), parts.get(7));
    }

    private void plan(long ms, IORunnable lines) {
        pending.add(new Due(ms, planned++, lines));
    }

    private void advanceTo(long ms) throws IOException {
        while (!pending.isEmpty() && pending.element().ms() <= ms) {
            Due due = pending.remove();
            out.advanceTo(due.ms());
            due.lines().run();
        }
    }
}
