package org.hotwash.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes an input at random, but the same way for the same seed. It needs no agent, so it slows no other test. */
final class Mutator {
    private static final Pattern VALUE =
            Pattern.compile("-?\\d+(\\.\\d+)?|\"[^\"\\n]*+\"|\\[[^\\[\\]\\n]*+]|\\{[^{}\\n]*+}");
    private static final List<String> AWKWARD =
            List.of("null true -1 0 1 7 0.5 30000 2147483647 9223372036854775807 1e999 nan \"\" \"7\" [] [null] [[]] {}"
                    .split(" "));

    private final SplittableRandom random;

    Mutator(long seed) {
        random = new SplittableRandom(seed);
    }

    byte[] change(byte[] input) {
        StringBuilder bytes = new StringBuilder(new String(input, ISO_8859_1));
        for (int edits = random.nextInt(1, 3); edits > 0 && bytes.length() > 0; edits--) {
            int at = random.nextInt(bytes.length());
            int end = Math.min(bytes.length(), at + random.nextInt(1, 20));
            Matcher value = VALUE.matcher(bytes);
            // Mostly a whole value, since broken JSON gets no further than the JSON parser.
            if (random.nextInt(4) > 0 && value.find(at)) {
                bytes.replace(value.start(), value.end(), AWKWARD.get(random.nextInt(AWKWARD.size())));
                continue;
            }
            switch (random.nextInt(6)) {
                case 0 -> bytes.delete(at, end);
                case 1 -> bytes.insert(at, bytes.substring(at, end));
                case 2 -> bytes.setCharAt(at, (char) random.nextInt(4));
                default -> bytes.setCharAt(at, (char) random.nextInt(256));
            }
        }
        return bytes.toString().getBytes(ISO_8859_1);
    }
}
