package org.hotwash.cli;

import java.io.IOException;
import java.util.List;
import org.hotwash.web.Routes;

final class MapAdminWiring {
    private MapAdminWiring() {}

    static List<Routes.Group> routes(Site site) throws IOException {
        return List.of();
    }
}
