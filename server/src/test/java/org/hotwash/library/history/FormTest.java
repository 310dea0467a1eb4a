package org.hotwash.library.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.library.history.PlayerHistory.Appearance;
import org.junit.jupiter.api.Test;

class FormTest {
    @Test
    void aRecordingThatCannotShowAFigureIsNotCountedAsZero() {
        Form form = Form.of(List.of(
                on(6, Map.of("kills", 4L, "deaths", 9L)),
                on(5, Map.of("deaths", 1L)),
                on(4, Map.of("kills", 1L, "treatments", 0L)),
                on(3, Map.of("kills", 4L)),
                on(2, Map.of("kills", 0L)),
                on(1, Map.of("kills", 2L))));

        assertThat(form.bests()).isEqualTo(Map.of("kills", "day 3"));
        assertThat(form.trends()).isEqualTo(Map.of("kills", new Form.Trend(2, 2.5, 2)));
    }

    private static Appearance on(int day, Map<String, Long> figures) {
        return new Appearance(
                "day " + day, "", "", Instant.ofEpochSecond(86_400L * day), false, "WEST", "", "", 1, "1", figures);
    }
}
