package org.hotwash.formats.athena;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;

/** Athena lists every marker in every frame. This gives what has changed. */
final class AthenaMarkers {
    private static final int PERCENT = 100;

    private Map<String, Detail.Marker> shown = Map.of();

    List<Detail> changesTo(List<AthenaObject> listed) {
        Map<String, Detail.Marker> now = new LinkedHashMap<>();
        for (AthenaObject marker : listed) {
            Position position = marker.position();
            if (position != null) {
                now.put(marker.text("name", "id"), read(marker, position));
            }
        }
        List<Detail> changes = new ArrayList<>();
        shown.keySet().stream()
                .filter(id -> !now.containsKey(id))
                .forEach(id -> changes.add(new Detail.MarkerRemoved(id)));
        for (Detail.Marker marker : now.values()) {
            Detail.Marker old = shown.get(marker.id());
            if (!marker.equals(old)) {
                changes.add(marker.asChangeFrom(old));
            }
        }
        shown = now;
        return changes;
    }

    private static Detail.Marker read(AthenaObject marker, Position position) {
        return new Detail.Marker(
                marker.text("name", "id"),
                ArmaMarkerStyles.shape(marker.text("shape")),
                marker.text("type"),
                marker.text("text"),
                ArmaMarkerStyles.colour(marker.text("color", "colour")),
                marker.text("brush"),
                position,
                List.of(),
                marker.bearing(),
                hundredths(marker, "sizex", "size1", "sizea", "width"),
                hundredths(marker, "sizey", "size2", "sizeb", "height"),
                Math.min(PERCENT, hundredths(marker, "alpha")),
                "",
                null);
    }

    private static int hundredths(AthenaObject marker, String... keys) {
        return (int) Math.rint(Math.abs(marker.number(1, keys)) * PERCENT);
    }
}
