package org.hotwash.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.json.Times;
import org.hotwash.privacy.Scrubber;

/** The file names of OCAP2, whose generations add, strip and escape them in different ways. */
public final class OcapNames {
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(20\\d\\d)[-_]?(\\d\\d)[-_]?(\\d\\d)[-_T]+(\\d\\d)[-_]?(\\d\\d)");

    private OcapNames() {}

    /** Without any folders. */
    public static String base(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    /** What all spellings of one name have in common. */
    static String alias(String name) {
        return unescape(base(name)).replaceFirst("(?:\\.json|\\.gz){1,6}$", "").replaceAll("\\p{Cc}", " ");
    }

    /** The alias under which a name is kept if it holds an anonymised player's, so that links to it go on working. */
    static String hashed(String name) {
        return "anonymised-" + Digests.hex(alias(name), 8);
    }

    static String scrubbed(String name, Scrubber scrubber) {
        String alias = alias(name);
        return scrubber.text(alias).equals(alias) ? name : hashed(name) + ".json";
    }

    static String unescape(String name) {
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            return name;
        }
    }

    /** The time that OCAP's writers put in a name, taken as UTC. */
    public static Optional<Instant> timeIn(String name) {
        Matcher date = DATE.matcher(base(name));
        return date.find()
                ? Optional.ofNullable(Times.parse("%s-%s-%sT%s:%s"
                        .formatted(date.group(1), date.group(2), date.group(3), date.group(4), date.group(5))))
                : Optional.empty();
    }
}
