package org.hotwash.harness.arma3;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.harness.battle.StagedBattle;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.simulator.BattleOptions;

/** The simulator's battle in a stand-in for Arma 3. */
public final class Arma3Battle extends StagedBattle {
    static final String ENDING = "END1";

    public final Arma3Game game;
    final Map<Integer, GameObject> things = new HashMap<>();

    private final Arma3BattleEvents happenings;
    private final Map<String, GameObject> lastUnitOfPlayer = new HashMap<>();
    private final Map<String, Machine> clients = new HashMap<>();
    /** It runs half of the AI. */
    private final Machine headless;

    Arma3Battle(Arma3Game game, BattleOptions options) {
        super(options, Integer.MAX_VALUE);
        this.game = game;
        happenings = new Arma3BattleEvents(this);
        game.title = info.title();
        game.description.set("author", info.author());
        game.load();
        headless = game.network.joinHeadless();
    }

    /** The game has sides, and no factions beyond them. */
    String sideOf(String faction) {
        return info.sideOf(faction).name();
    }

    @Override
    protected List<ProfileChange> asMet(List<ProfileChange> arrivals) {
        return arrivals.stream()
                .sorted(Comparator.comparing(is -> is.kind() != Kind.UNIT))
                .toList();
    }

    @Override
    protected void spawn(int id, Kind kind, Profile is) {
        GameObject thing = game.world.add(
                kind == Kind.UNIT
                        ? game.config.type("CAManBase", is.role())
                        : game.config.type(GameConfig.VEHICLE_BASES.get(is.role()), is.name()));
        things.put(id, thing);
        GameObject corpse = is.uid().isEmpty() ? null : lastUnitOfPlayer.put(is.uid(), thing);
        if (corpse != null) {
            game.combat.respawn(corpse, thing);
        }
    }

    @Override
    protected void admit(Profile is) {
        // Those who came in the lobby raise no event in the mission, and those who came in the briefing do.
        if (playerCount() % 2 == 0) {
            game.connect(is.name(), is.uid(), true);
        }
    }

    @Override
    protected void describe(int id, Profile is) {
        GameObject unit = things.get(id);
        if (unit.isMan()) {
            unit.name = is.name();
            unit.uid = is.player() ? is.uid() : "";
            if (is.player()) {
                unit.owner = clients.computeIfAbsent(is.uid(), uid -> game.network.seat(unit, uid));
                unit.owner.player = unit;
            } else {
                unit.owner = id % 2 == 0 ? null : headless;
            }
            unit.group = new GameObject.Group(GameObject.Side.valueOf(sideOf(is.faction())), is.group());
            boolean asItsType = is.role().equals(unit.type.get("displayName").text());
            unit.roleDescription = asItsType && !is.player() ? "" : is.role() + "@" + is.group();
        }
    }

    @Override
    protected void remove(int id) {
        happenings.endShot();
        game.world.delete(things.remove(id));
    }

    @Override
    protected void show(Sample sample) {
        happenings.endShot();
        GameObject thing = things.get(sample.id());
        thing.position = sample.position();
        thing.bearing = sample.bearing();
        thing.alive = sample.life() != Life.DEAD;
        // Half go down as under the game's own revive, and half as under ACE.
        if (sample.id() % 2 == 0) {
            thing.incapacitated = sample.life() == Life.UNCONSCIOUS;
        } else {
            thing.variables.put("ace_isunconscious", sample.life() == Life.UNCONSCIOUS);
        }
        thing.crew.clear();
        // The driver comes last, since the game promises no order.
        sample.crew().forEach(seat -> thing.crew.add(0, placeOf(seat)));
    }

    private GameObject.Place placeOf(Seat seat) {
        boolean shootsFromCargo = seat.role() == Seat.Role.PASSENGER && seat.unit() % 3 == 0;
        String role = seat.role() == Seat.Role.PASSENGER
                ? "cargo"
                : seat.role().name().toLowerCase(Locale.ROOT);
        return new GameObject.Place(things.get(seat.unit()), shootsFromCargo ? "turret" : role, shootsFromCargo);
    }

    @Override
    protected void startMission() {
        game.advanceTo(0);
    }

    @Override
    protected void advanceTo(long ms) {
        if (ms > game.ms()) {
            happenings.endShot();
        }
        game.advanceTo(ms);
    }

    @Override
    protected void enact(Detail detail) {
        happenings.enact(detail);
    }

    @Override
    protected void endMission() {
        happenings.endShot();
        // The probes have yet to report the last second.
        game.advanceTo(game.ms() + 1000);
        game.end(ENDING);
    }

    @Override
    protected Event witnessed(Event event) {
        Detail detail = happenings.witnessed(event.detail());
        // A marker is read with the next frame.
        int frame = event.frame() + (detail instanceof Detail.MarkerChange ? 1 : 0);
        return detail == null ? null : new Event(frame, event.ms(), detail);
    }

    @Override
    protected Profile witnessed(Kind kind, Profile is) {
        return new Profile(is.name(), is.uid(), is.player(), sideOf(is.faction()), is.group(), is.role());
    }
}
