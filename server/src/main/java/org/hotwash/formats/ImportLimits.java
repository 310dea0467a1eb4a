package org.hotwash.formats;

import com.fasterxml.jackson.core.StreamReadConstraints;

/** What an imported file may hold. A range of frames takes a few bytes to state, so the file's size alone bounds nothing. */
public final class ImportLimits {
    public static final long EXPANDED_BYTES = 4L << 30;
    public static final int GZIP_LAYERS = 3;
    public static final int DEPTH = 32;
    public static final int TEXT_CHARACTERS = 1 << 20;
    /** Of all names, groups, roles and ids. A change counts the entity's whole description again. */
    public static final int NAME_CHARACTERS = 16 << 20;

    /** Of one event, marker or Athena frame. */
    public static final int ITEM_CHARACTERS = 16 << 20;

    public static final int ITEM_TOKENS = 2_000_000;

    public static final int FRAME = 2_000_000;
    public static final int ENTITIES = 100_000;
    public static final int CREW = 256;
    public static final long ROWS = 200_000_000;

    /** Shots and changes to markers count too. */
    public static final int EVENTS = 5_000_000;

    /** A marker's text is stated once in the file, and again in each of its changes here. */
    public static final int EVENT_BYTES = 1 << 30;

    /** In one vehicle's crews, counting each change of crew. */
    public static final int SEATS = 1_000_000;

    public static final StreamReadConstraints JSON = StreamReadConstraints.builder()
            .maxNestingDepth(DEPTH)
            .maxStringLength(TEXT_CHARACTERS)
            .build();

    private ImportLimits() {}

    public static void check(long value, long limit, String what) throws BadRecordingException {
        if (value > limit) {
            throw new BadRecordingException(what + " is past the limit of " + limit);
        }
    }

    /** A frame number as the file gives it. One that is missing or negative is 0. */
    public static int frame(double given) throws BadRecordingException {
        check((long) given, FRAME, "the frame number " + (long) given);
        return Math.max(0, (int) given);
    }
}
