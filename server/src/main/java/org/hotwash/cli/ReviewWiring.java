package org.hotwash.cli;

import java.util.List;
import java.util.function.LongSupplier;
import org.hotwash.review.NoteStore;
import org.hotwash.review.Rooms;
import org.hotwash.settings.Settings;
import org.hotwash.web.NoteRoutes;
import org.hotwash.web.RoomRoutes;
import org.hotwash.web.Routes;

/** Review rooms, and the notes that are told to them as they change. */
final class ReviewWiring {
    private ReviewWiring() {}

    static List<Routes.Group> routes(Site site) {
        LongSupplier clock = site.timing().clock();
        Rooms rooms = new Rooms(clock);
        NoteStore notes = new NoteStore(site.library(), rooms);
        return List.of(
                site.keep(new RoomRoutes(site.lookup(), site.gate(), rooms)),
                new NoteRoutes(site.lookup(), notes, site.settings().get(Settings.VIEWERS_WRITE), clock));
    }
}
