package org.hotwash.cli;

import java.util.List;
import org.hotwash.library.Importer;
import org.hotwash.library.Worlds;
import org.hotwash.terrain.atlas.MapUploads;
import org.hotwash.web.MapAdminRoutes;
import org.hotwash.web.Routes;
import org.hotwash.web.Uploads;

/** Builds the routes by which an admin adds, assigns and removes maps. */
final class MapAdminWiring {
    private MapAdminWiring() {}

    static List<Routes.Group> routes(Site site) {
        return List.of(new MapAdminRoutes(
                site.atlas(),
                site.keep(new MapUploads(site.atlas())),
                new Uploads(new Importer(site.library()), site.settings().tempFolder()),
                site.lookup(),
                site.library(),
                new Worlds(site.database(), site.library().catalog())));
    }
}
