package org.hotwash.cli;

import java.util.List;
import org.hotwash.export.Dossier;
import org.hotwash.settings.Settings;
import org.hotwash.web.ExportRoutes;
import org.hotwash.web.Exports;
import org.hotwash.web.Routes;

final class ExportWiring {
    private ExportWiring() {}

    static List<Routes.Group> routes(Site site) {
        return List.of(new ExportRoutes(
                site.lookup(),
                new Exports(site.library(), site.settings().tempFolder()),
                entry -> Dossier.of(entry, site.library(), site.debriefs(), site.atlas()),
                siteAddress(site.settings())));
    }

    /** Empty if unknown. */
    static String siteAddress(Settings settings) {
        return settings.isSet(Settings.PUBLIC_URL)
                ? settings.get(Settings.PUBLIC_URL).toString()
                : "";
    }
}
