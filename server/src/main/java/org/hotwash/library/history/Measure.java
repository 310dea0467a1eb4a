package org.hotwash.library.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hotwash.debrief.Figures;
import org.jspecify.annotations.Nullable;

/** A figure that is kept of each player in each recording. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
enum Measure {
    KILLS("kills", Figures::kills),
    TEAM_KILLS("teamKills", Figures::teamKills),
    CIVILIAN_KILLS("civilianKills", Figures::civilianKills),
    VEHICLE_KILLS("vehicleKills", Figures::vehicleKills),
    LONGEST_KILL("longestKill", Figures::longestKill),
    DEATHS("deaths", Figures::deaths),
    SHOTS("shots", Figures::shots),
    HITS("hits", Figures::hits),
    TREATMENTS("treatments", Figures::treatments),
    METRES_ON_FOOT("metresOnFoot", Figures::metresOnFoot),
    METRES_MOUNTED("metresMounted", Figures::metresMounted),
    SECONDS_ALIVE("secondsAlive", Figures::secondsAlive);

    final String key;
    final Function<Figures, @Nullable Integer> of;

    Measure(String key, Function<Figures, @Nullable Integer> of) {
        this.key = key;
        this.of = of;
    }

    String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Selects each as its total over the rows of a group. A kill count is left out of it wherever that is hidden. */
    static String totals() {
        return Arrays.stream(values())
                .map(measure -> (measure == LONGEST_KILL ? "MAX(" : "SUM(")
                        + (measure.name().contains("KILL")
                                ? "CASE WHEN COALESCE(r.hide_kills, :hideKills) = 0 THEN a." + measure.column() + " END"
                                : "a." + measure.column())
                        + ") AS " + measure.column())
                .collect(Collectors.joining(", "));
    }

    /** Without those that are unknown. */
    static Map<String, Long> read(ResultSet row) throws SQLException {
        Map<String, Long> figures = new LinkedHashMap<>();
        for (Measure measure : values()) {
            long value = row.getLong(measure.column());
            if (!row.wasNull()) {
                figures.put(measure.key, value);
            }
        }
        return figures;
    }
}
