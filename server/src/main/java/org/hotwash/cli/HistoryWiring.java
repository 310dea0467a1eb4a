package org.hotwash.cli;

import java.io.IOException;
import java.util.List;
import org.hotwash.history.Historian;
import org.hotwash.history.History;
import org.hotwash.settings.Settings;
import org.hotwash.web.HistoryRoutes;
import org.hotwash.web.Routes;
import org.jdbi.v3.core.Jdbi;

final class HistoryWiring {
    private HistoryWiring() {}

    static List<Routes.Group> routes(Site site) throws IOException {
        Jdbi jdbi = site.database().jdbi();
        Historian historian = site.keep(new Historian(site.library(), jdbi));
        return List.of(new HistoryRoutes(
                site.shelf(),
                new History(site.library(), jdbi, historian, site.settings().get(Settings.HIDE_KILLS))));
    }
}
