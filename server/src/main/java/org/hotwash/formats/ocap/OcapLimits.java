package org.hotwash.formats.ocap;

/** What an OCAP file may hold. A range of frames takes a few bytes to state, so the file's size alone bounds nothing. */
final class OcapLimits {
    static final long EXPANDED_BYTES = 4L << 30;
    static final int GZIP_LAYERS = 3;
    static final int DEPTH = 32;
    static final int TEXT_CHARACTERS = 1 << 20;
    /** Of one event or marker. */
    static final int ITEM_CHARACTERS = 16 << 20;

    static final int ITEM_TOKENS = 2_000_000;

    static final int FRAME = 2_000_000;
    static final int ENTITIES = 100_000;
    static final int CREW = 256;
    static final long ROWS = 200_000_000;

    private OcapLimits() {}

    static void check(long value, long limit, String what) throws BadRecordingException {
        if (value > limit) {
            throw new BadRecordingException(what + " is past the limit of " + limit);
        }
    }

    /** A frame number as the file gives it. One that is missing or negative is 0. */
    static int frame(double given) throws BadRecordingException {
        check((long) given, FRAME, "the frame number " + (long) given);
        return Math.max(0, (int) given);
    }
}
