package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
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
 * @param winner a faction's key, or empty if nobody won; null leaves it as the game said
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Corrections(
        @Nullable Trim trim,
        List<Detail.Relation> relations,
        Map<String, String> sideNames,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        String winner) {
    public static final Corrections NONE = new Corrections(null, List.of(), Map.of(), null);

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
