package org.hotwash.mission;

import java.security.SecureRandom;
import java.util.regex.Pattern;

/**
 * Names a recording in public. It says nothing of the session id, which grants writing.
 *
 * @param part which part of its mission the recording is, from 1
 * @param previous the id of the part before, or empty
 */
public record RecordingId(String id, int part, String previous) {
    private static final String LETTERS = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int LENGTH = 12;
    private static final Pattern FORM = Pattern.compile("[0-9a-z]{" + LENGTH + "}");
    private static final SecureRandom RANDOM = new SecureRandom();

    public RecordingId {
        if (!isWellFormed(id)) {
            throw new IllegalArgumentException("a recording id is " + LENGTH + " digits and lower-case letters");
        }
    }

    public static RecordingId first() {
        return new RecordingId(random(), 1, "");
    }

    /** For an imported file, so that the same content always gets the same id. */
    public static RecordingId ofContent(long hash) {
        StringBuilder id = new StringBuilder();
        for (int letter = 0; letter < LENGTH; letter++) {
            id.append(LETTERS.charAt((int) (hash >>> (5 * letter)) & 31));
        }
        return new RecordingId(id.toString(), 1, "");
    }

    public RecordingId next() {
        return new RecordingId(random(), part + 1, id);
    }

    public static boolean isWellFormed(String id) {
        return FORM.matcher(id).matches();
    }

    private static String random() {
        StringBuilder id = new StringBuilder();
        RANDOM.ints(LENGTH, 0, LETTERS.length()).forEach(index -> id.append(LETTERS.charAt(index)));
        return id.toString();
    }
}
