package org.hotwash.review;

import org.hotwash.terrain.PlaceName;

/** A name that a leader has given to a spot. It is on the map throughout, and the debrief uses it. */
public record NamedPlace(String id, String name, MapPoint at, String owner) implements Note {
    public NamedPlace {
        InputChecks.id(id);
        InputChecks.length("owner", owner, InputChecks.MAX_ID);
        name = PlaceName.tidy(name);
        InputChecks.require(!name.isEmpty(), "a place needs a name");
        InputChecks.require(at != null, "at is missing");
    }

    @Override
    public void requireShortEnough() {
        InputChecks.length("name", name, InputChecks.MAX_NAME);
    }

    @Override
    public NamedPlace ownedBy(String newOwner) {
        return new NamedPlace(id, name, at, newOwner);
    }

    PlaceName asPlaceName() {
        return new PlaceName(name, "local", at.east(), at.north());
    }
}
