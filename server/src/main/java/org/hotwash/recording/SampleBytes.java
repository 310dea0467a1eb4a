package org.hotwash.recording;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;

/** A list of samples as bytes, each as its difference from the one before. For journals and scratch files. */
public final class SampleBytes {
    private static final int MOUNTED = 4;
    private static final int HAS_CREW = 8;

    private SampleBytes() {}

    public static void write(List<Sample> samples, ByteWriter out) {
        out.unsigned(samples.size());
        long id = 0;
        Position last = Position.ORIGIN;
        for (Sample sample : samples) {
            Position position = sample.position();
            List<Seat> crew = sample.crew();
            out.signed(sample.id() - id)
                    .signed(position.east() - last.east())
                    .signed(position.north() - last.north())
                    .signed(position.up() - last.up())
                    .unsigned(sample.bearing())
                    .u8(sample.life().code() | (sample.mounted() ? MOUNTED : 0) | (crew.isEmpty() ? 0 : HAS_CREW));
            if (!crew.isEmpty()) {
                out.unsigned(crew.size());
                crew.forEach(seat -> out.unsigned(seat.unit()).u8(seat.role().code()));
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
            samples.add(new Sample(id, position, bearing, Life.ofCode(flags & 3), (flags & MOUNTED) != 0, crew));
        }
        return samples;
    }

    private static List<Seat> readCrew(ByteReader in) {
        List<Seat> crew = new ArrayList<>();
        for (int left = in.unsignedInt(); left > 0; left--) {
            crew.add(new Seat(in.unsignedInt(), Seat.Role.ofCode(in.u8())));
        }
        return crew;
    }
}
