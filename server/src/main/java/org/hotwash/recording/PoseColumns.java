package org.hotwash.recording;

import java.util.List;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Sample;

/** Stances, attitudes and turrets, in columns after a chunk's own. A chunk that knows none has no such columns. */
final class PoseColumns {
    private static final int MASKS = 0;
    private static final int FORMS = 1;
    private static final int ATTITUDES = 2;
    private static final int TURRETS = 3;
    static final int COUNT = 4;

    /** Pitch, roll, the turret's bearing and its elevation. A mask's low bits say which of them change. */
    private static final int ANGLES = 4;

    private static final int NEW_FORM = 1 << ANGLES;

    // A form says which angles are known, and has the stance above those bits.
    private static final int HAS_ATTITUDE = 1;
    private static final int HAS_TURRET = 2;
    private static final int STANCE_SHIFT = 2;

    private PoseColumns() {}

    static ColumnWriter[] write(List<Track> tracks) {

        ColumnWriter[] columns = ColumnWriter.create(COUNT);
        for (Track track : tracks) {
            boolean hasPose =
                    track.samples().stream().anyMatch(sample -> sample.pose().isKnown());
            columns[FORMS].add(hasPose ? 1 : 0);
            if (hasPose) {
                write(track.samples(), columns);
            }
        }
        return columns;
    }

    private static void write(List<Sample> samples, ColumnWriter[] columns) {
        int[] angles = new int[ANGLES];
        int previousForm = 0;
        for (Sample sample : samples) {
            Pose.Attitude attitude = sample.pose().attitude();
            Pose.Aim turret = sample.pose().turret();
            int form = sample.pose().stance().code() << STANCE_SHIFT;
            int mask = 0;
            if (attitude != null) {
                form |= HAS_ATTITUDE;
                mask |= turn(angles, 0, attitude.pitch(), columns) | turn(angles, 1, attitude.roll(), columns);
            }
            if (turret != null) {
                form |= HAS_TURRET;
                mask |= turn(angles, 2, turret.bearing(), columns) | turn(angles, 3, turret.elevation(), columns);
            }
            if (form != previousForm) {
                mask |= NEW_FORM;
                columns[FORMS].add(form);
                previousForm = form;
            }
            columns[MASKS].add(mask);
        }
    }

    /** Gives the angle's bit of the mask. */
    private static int turn(int[] angles, int angle, int to, ColumnWriter[] columns) {
        int turn = Pose.signed(to - angles[angle]);
        if (turn == 0) {
            return 0;
        }
        angles[angle] = to;
        columns[columnOf(angle)].addSigned(turn);
        return 1 << angle;
    }

    private static int columnOf(int angle) {
        return angle < 2 ? ATTITUDES : TURRETS;
    }

    /** Gives the tracks' samples their poses, in place. */
    static void read(ColumnReader[] columns, List<Track> tracks) {
        for (Track track : tracks) {
            if (columns[FORMS].nextInt("whether a track has poses", 1) == 1) {
                readTrack(columns, track.samples());
            }
        }
    }

    private static void readTrack(ColumnReader[] columns, List<Sample> samples) {
        int[] angles = new int[ANGLES];
        int form = 0;
        Pose pose = Pose.UNKNOWN;
        Sample bare = null;
        for (int row = 0; row < samples.size(); row++) {
            int mask = columns[MASKS].nextInt("a pose's mask", 2 * NEW_FORM - 1);
            if ((mask & NEW_FORM) != 0) {
                form = columns[FORMS].nextInt("a pose's form", 255);
            }
            for (int angle = 0; angle < ANGLES; angle++) {
                if ((mask & (1 << angle)) != 0) {
                    angles[angle] = Math.floorMod(angles[angle] + columns[columnOf(angle)].nextSigned(), 360);
                }
            }
            if (mask != 0) {
                pose = Pose.of(
                        Pose.Stance.ofCode(form >> STANCE_SHIFT),
                        (form & HAS_ATTITUDE) == 0 ? null : new Pose.Attitude(angles[0], angles[1]),
                        (form & HAS_TURRET) == 0 ? null : new Pose.Aim(angles[2], angles[3]));
            }
            // Rows at rest go on sharing one object.
            boolean rests = mask == 0 && samples.get(row).equals(bare);
            bare = samples.get(row);
            samples.set(row, rests ? samples.get(row - 1) : bare.withPose(pose));
        }
    }
}
