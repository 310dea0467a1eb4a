package org.hotwash.recording;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;

/** A list of samples as bytes, each as its difference from the one before. For journals and scratch files. */
public final class SampleBytes {
    private static final int MOUNTED = 4;
    private static final int HAS_CREW = 8;
    private static final int HAS_STANCE = 16;
    private static final int HAS_ATTITUDE = 32;
    private static final int HAS_TURRET = 64;

    private SampleBytes() {}

    public static void write(List<Sample> samples, ByteWriter out) {
        out.unsigned(samples.size());
        long id = 0;
        Position last = Position.ORIGIN;
        for (Sample sample : samples) {
            Position position = sample.position();
            List<Seat> crew = sample.crew();
            int poseFlags = sample.pose().isKnown() ? flagsOf(sample.pose()) : 0;
            out.signed(sample.id() - id)
                    .signed(position.east() - last.east())
                    .signed(position.north() - last.north())
                    .signed(position.up() - last.up())
                    .unsigned(sample.bearing())
                    .u8(sample.life().code()
                            | (sample.mounted() ? MOUNTED : 0)
                            | (crew.isEmpty() ? 0 : HAS_CREW)
                            | poseFlags);
            if (!crew.isEmpty()) {
                out.unsigned(crew.size());
                crew.forEach(seat -> out.unsigned(seat.unit()).u8(seat.role().code()));
            }
            if (poseFlags != 0) {
                writePose(sample.pose(), out);
            }
            id = sample.id();
            last = position;
        }
    }

    public static List<Sample> read(ByteReader in) {
        int count = in.unsignedInt();
        List<Sample> samples = new ArrayList<>(Math.min(count, 1024));
        int id = 0;
        Position position = Position.ORIGIN;
        for (int i = 0; i < count; i++) {
            id += (int) in.signed();
            position = new Position(
                    position.east() + (int) in.signed(),
                    position.north() + (int) in.signed(),
                    position.up() + (int) in.signed());
            int bearing = in.unsignedInt();
            int flags = in.u8();
            List<Seat> crew = (flags & HAS_CREW) == 0 ? List.of() : readCrew(in);
            Pose pose = (flags & (HAS_STANCE | HAS_ATTITUDE | HAS_TURRET)) == 0 ? Pose.UNKNOWN : readPose(flags, in);
            samples.add(new Sample(id, position, bearing, Life.ofCode(flags & 3), (flags & MOUNTED) != 0, crew, pose));
        }
        return samples;
    }

    private static int flagsOf(Pose pose) {
        return (pose.stance() == Pose.Stance.UNKNOWN ? 0 : HAS_STANCE)
                | (pose.attitude() == null ? 0 : HAS_ATTITUDE)
                | (pose.turret() == null ? 0 : HAS_TURRET);
    }

    private static void writePose(Pose pose, ByteWriter out) {
        if (pose.stance() != Pose.Stance.UNKNOWN) {
            out.u8(pose.stance().code());
        }
        if (pose.attitude() != null) {
            out.signed(pose.attitude().pitch()).signed(pose.attitude().roll());
        }
        if (pose.turret() != null) {
            out.unsigned(pose.turret().bearing()).signed(pose.turret().elevation());
        }
    }

    private static Pose readPose(int flags, ByteReader in) {
        return Pose.of(
                (flags & HAS_STANCE) == 0 ? Pose.Stance.UNKNOWN : Pose.Stance.ofCode(in.u8()),
                (flags & HAS_ATTITUDE) == 0 ? null : new Pose.Attitude((int) in.signed(), (int) in.signed()),
                (flags & HAS_TURRET) == 0 ? null : new Pose.Aim(in.unsignedInt(), (int) in.signed()));
    }

    private static List<Seat> readCrew(ByteReader in) {
        List<Seat> crew = new ArrayList<>();
        for (int left = in.unsignedInt(); left > 0; left--) {
            crew.add(new Seat(in.unsignedInt(), Seat.Role.ofCode(in.u8())));
        }
        return crew;
    }
}
