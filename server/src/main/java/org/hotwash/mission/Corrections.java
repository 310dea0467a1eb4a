package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What an admin has said of a recording that changes its verdicts and figures. It leaves the package's content as it is.
 *
 * @param trim the stretch that counts; null for all of it
 * @param relations each holds for the whole mission, whatever the game said
 * @param sideNames by a faction's key
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Corrections(@Nullable Trim trim, List<Detail.Relation> relations, Map<String, String> sideNames) {
    public static final Corrections NONE = new Corrections(null, List.of(), Map.of());

    /** In the package's own time, with both ends included. */
    public record Trim(long fromMs, long toMs) {
        public Trim {
            if (fromMs < 0 || toMs <= fromMs) {
                throw new IllegalArgumentException("a trim must start at 0 or later, and end after its start");
            }
        }
    }

    public Corrections {
        relations = List.copyOf(relations);
        sideNames = new TreeMap<>(Objects.requireNonNullElse(sideNames, Map.of()));
    }

    public boolean includes(long ms) {
        return trim == null || (ms >= trim.fromMs() && ms <= trim.toMs());
    }
}
