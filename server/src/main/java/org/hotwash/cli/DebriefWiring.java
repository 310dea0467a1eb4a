package org.hotwash.cli;

import java.util.List;
import org.hotwash.web.DebriefRoutes;
import org.hotwash.web.Routes;

final class DebriefWiring {
    private DebriefWiring() {}

    static List<Routes.Group> routes(Site site) {
        return List.of(new DebriefRoutes(site.lookup(), site.debriefs()));
    }
}
