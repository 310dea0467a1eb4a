package org.hotwash.privacy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.hotwash.io.json.EventJson;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** Takes the anonymised players out of one mission's updates. It must meet each update before it scrubs that. */
public final class UpdateScrubber {

    private final Scrubber scrubber;
    private final UnaryOperator<String> standIn;
    private final Set<Integer> vehicles = new HashSet<>();
    private final Map<Integer, Profile> metAs = new HashMap<>();
    private final Map<Integer, Profile> scrubbedAs = new HashMap<>();

    /** The function gives, for an account, the text that replaces its names and its UID. */
    public UpdateScrubber(Scrubber scrubber, UnaryOperator<String> standIn) {
        this.scrubber = scrubber;
        this.standIn = standIn;
    }

    /** For people to read: Anonymous 1, Anonymous 2 and so on. */
    public static UpdateScrubber numbering(Blocklist blocklist) {
        Map<String, String> names = new HashMap<>();
        return new UpdateScrubber(
                new Scrubber(blocklist),
                account -> names.computeIfAbsent(account, fresh -> Scrubber.numbered(names.size() + 1)));
    }

    public void meet(Update update) {
        if (update instanceof Update.Declare declare) {
            declare.entities().forEach(this::meet);
        } else if (update instanceof Update.Frame frame) {
            frame.changes().forEach(this::meet);
        } else if (update instanceof Update.Events events) {
            for (Event event : events.events()) {
                // A connection without a UID often comes before the unit that shows whose name it is.
                if (event.detail() instanceof Detail.Personal person
                        && !person.uid().isEmpty()) {
                    scrubber.meet(person.name(), person.uid());
                }
            }
        }
    }

    private void meet(ProfileChange given) {
        if (given.kind() == Kind.VEHICLE) {
            vehicles.add(given.id());
        }
        Profile is = follow(given, metAs);
        if (is.player() || !is.uid().isEmpty()) {
            scrubber.meet(is.name(), is.uid());
        }
    }

    /** A description gives only what has changed, so a new name may come without its UID. */
    private static Profile follow(ProfileChange given, Map<Integer, Profile> profiles) {
        Profile is = given.applyTo(profiles.getOrDefault(given.id(), Profile.BLANK));
        profiles.put(given.id(), is);
        return is;
    }

    public List<Update> scrubAll(List<Update> updates) throws IOException {
        List<Update> scrubbed = new ArrayList<>();
        for (Update update : updates) {
            scrubbed.add(scrub(update));
        }
        return scrubbed;
    }

    private Update scrub(Update update) throws IOException {
        if (update instanceof Update.Declare declare) {
            return new Update.Declare(declare.frame(), scrub(declare.entities()));
        } else if (update instanceof Update.Frame is) {
            return new Update.Frame(
                    is.frame(), is.ms(), is.changesOnly(), is.samples(), scrub(is.changes()), is.removed());
        } else if (update instanceof Update.Events given) {
            List<Event> events = new ArrayList<>();
            for (Event event : given.events()) {
                events.add(event.detail() instanceof Detail.Shot ? event : scrub(event));
            }
            return new Update.Events(given.frame(), events);
        } else if (update instanceof Update.Start start) {
            return scrubber.copyOf(start, Update.Start.class);
        } else if (update instanceof Update.Warning warning) {
            return scrubber.copyOf(warning, Update.Warning.class);
        }
        return update instanceof Update.End end ? scrubber.copyOf(end, Update.End.class) : update;
    }

    private List<ProfileChange> scrub(List<ProfileChange> descriptions) {
        return descriptions.stream().map(this::scrub).toList();
    }

    private ProfileChange scrub(ProfileChange given) {
        Profile is = follow(given, scrubbedAs);
        boolean isVehicle = vehicles.contains(given.id());
        boolean isPerson = !isVehicle && (is.player() || !is.uid().isEmpty() || scrubber.hasMet(is.name()));
        String account = isPerson ? scrubber.accountOf(is.name(), is.uid()) : null;
        UnaryOperator<String> identity = account == null ? text -> text : text -> standIn.apply(account);
        return new ProfileChange(
                given.id(),
                given.kind(),
                changed(given.name(), isPerson ? identity : isVehicle ? scrubber::label : scrubber::unitName),
                changed(given.uid(), identity),
                given.player(),
                given.faction(),
                changed(given.group(), scrubber::text),
                changed(given.role(), scrubber::label),
                given.leader());
    }

    private static @Nullable String changed(@Nullable String text, UnaryOperator<String> change) {
        return text == null || text.isEmpty() ? text : change.apply(text);
    }

    private Event scrub(Event event) throws IOException {
        ObjectNode node = EventJson.write(event);
        scrubber.tree(node);
        if (event.detail() instanceof Detail.Personal person) {
            String account = scrubber.accountOf(person.name(), person.uid());
            node.put("name", account == null ? person.name() : standIn.apply(account));
            if (account != null) {
                node.put("uid", changed(person.uid(), uid -> standIn.apply(account)));
                node.put("text", Scrubber.BLANK);
            }
        }
        return EventJson.read(node);
    }
}
