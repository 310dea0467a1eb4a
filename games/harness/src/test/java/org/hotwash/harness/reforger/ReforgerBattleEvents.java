package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;
import static org.hotwash.harness.reforger.ReforgerBattle.vectorOf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.harness.reforger.MarkerManager.Pin;
import org.hotwash.harness.reforger.ReforgerCombat.Report;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;

/** Turns the simulator's events into what the game would raise. It never tells the addon more than the game would. */
final class ReforgerBattleEvents {
    private static final List<Report> REPORTS = List.of(Report.values());

    /** When in each second the addon looks at the markers and at the bases. */
    private static final int MARKERS_AT_MS = 500;

    private static final int BASES_AT_MS = 600;
    private static final int INSTANT_DEATH_MS = 2000;

    String winner = "";

    private final ReforgerBattle stage;
    private final ReforgerGame game;
    private final Map<String, Detail.Marker> pinned = new HashMap<>();
    private final Map<String, Integer> pinIds = new HashMap<>();
    private final Map<String, Instance> bases = new HashMap<>();
    private final Set<String> everPinned = new HashSet<>();
    private final Map<GameEntity, Long> lastHitAt = new HashMap<>();
    private final Map<Detail, Detail> slowDeaths = new HashMap<>();
    private GameEntity projectile;
    private String projectileWeapon = "";
    private boolean exploded;

    ReforgerBattleEvents(ReforgerBattle stage) {
        this.stage = stage;
        game = stage.game;
    }

    void enact(Detail detail) {
        if (detail instanceof Detail.Shot shot) {
            shoot(shot);
        } else if (detail instanceof Detail.Explosion blast) {
            explode(blast);
        } else if (detail instanceof Detail.Hit hit) {
            lastHitAt.put(thing(hit.victim()), game.timers.now());
            game.combat.damage(
                    thing(hit.victim()), exploded ? "EXPLOSIVE" : "KINETIC", thing(hit.attacker()), projectile);
        } else if (detail instanceof Detail.Killed kill) {
            kill(kill);
        } else if (detail instanceof Detail.Personal personal && stage.humans.contains(personal.uid())) {
            act(personal);
        } else if (detail instanceof Detail.MarkerChange change) {
            draw(change);
        } else if (detail instanceof Detail.Objective objective) {
            fightOver(objective);
        } else if (detail instanceof Detail.Outcome outcome) {
            winner = outcome.winner();
        }
    }

    /** The game's ending has no words, a slow death no weapon, and what is polled is noticed a little late. */
    Event witnessed(Event event) {
        Detail detail = event.detail();
        if (detail instanceof Detail.Outcome is) {
            return new Event(event.frame(), event.ms(), new Detail.Outcome(is.winner(), ""));
        } else if (detail instanceof Detail.MarkerChange is && everPinned.contains(is.id())) {
            return noticed(event, MARKERS_AT_MS);
        } else if (detail instanceof Detail.Objective && isConflict()) {
            return noticed(event, BASES_AT_MS);
        }
        return new Event(event.frame(), event.ms(), slowDeaths.getOrDefault(detail, detail));
    }

    private static Event noticed(Event event, int atMs) {
        long ms = (event.ms() + 1000 - atMs) / 1000 * 1000 + atMs;
        return new Event((int) (ms / 1000), ms, event.detail());
    }

    private boolean isConflict() {
        return game.mode.framework == GameMode.Framework.CONFLICT;
    }

    private GameEntity thing(Integer id) {
        return stage.things.get(id);
    }

    private void shoot(Detail.Shot shot) {
        Report report = REPORTS.get(shot.shooter() % REPORTS.size());
        projectile = game.combat.shoot(
                (Soldier) thing(shot.shooter()),
                game.combat.weapon(shot.weapon(), "WT_RIFLE"),
                vectorOf(shot.origin()),
                vectorOf(shot.target()),
                report);
        projectileWeapon = shot.weapon();
        exploded = false;
    }

    /** A blast that follows no shot of its weapon is a shell from off the map. */
    private void explode(Detail.Explosion blast) {
        if (!blast.weapon().equals(projectileWeapon)) {
            projectile = new GameEntity(game, "GenericEntity", vectorOf(blast.position()));
            projectile.label = blast.weapon();
        }
        exploded = true;
        game.combat.explode(thing(blast.attacker()), projectile, vectorOf(blast.position()));
    }

    private void kill(Detail.Killed kill) {
        GameEntity victim = thing(kill.victim());
        GameEntity vehicle = victim instanceof Soldier rider && rider.place != null ? rider.place.vehicle : null;
        boolean bleedsOut = victim instanceof Soldier soldier && soldier.life == Life.UNCONSCIOUS;
        if (Math.min(sinceHit(victim), sinceHit(vehicle)) > INSTANT_DEATH_MS) {
            // The game forgets an AI whose body is gone, but not a player.
            boolean named = thing(kill.attacker()) != null
                    || !game.machine
                            .call(victim.lastInstigator, "GetInstigatorPlayerID")
                            .equals(0);
            slowDeaths.put(kill, new Detail.Killed(kill.victim(), named ? kill.attacker() : null, "", null));
        }
        if (bleedsOut) {
            game.combat.bleed(victim);
            game.combat.kill(victim);
        } else if (sinceHit(victim) > 0) {
            game.combat.kill(victim, thing(kill.attacker()));
        } else if (stage.aceMedical) {
            game.combat.bleed(victim);
            game.combat.kill(victim);
        } else {
            game.combat.die(victim);
        }
    }

    private long sinceHit(GameEntity victim) {
        return lastHitAt.containsKey(victim) ? game.timers.now() - lastHitAt.get(victim) : Long.MAX_VALUE;
    }

    private void act(Detail.Personal personal) {
        if (personal instanceof Detail.Connected) {
            stage.playerIds.put(personal.uid(), game.lobby.join(personal.name(), personal.uid()));
        } else if (personal instanceof Detail.Chat line) {
            game.lobby.say(stage.playerIds.get(line.uid()), line.channel(), line.text());
        } else {
            game.lobby.leave(stage.playerIds.remove(personal.uid()));
        }
    }

    /** Icons with an author are players' markers, which move by being placed anew. The rest are the mission's. */
    private void draw(Detail.MarkerChange change) {
        Detail.Marker old = pinned.remove(change.id());
        if (old != null) {
            game.board.erase(pinIds.remove(change.id()));
        }
        if (change instanceof Detail.Marker marker) {
            if (marker.author() != null && marker.shape().equals("icon")) {
                pin(marker);
            } else {
                game.api("SetMarker", marker.id(), scripted(marker));
            }
        } else if (change instanceof Detail.MarkerMoved move) {
            if (old != null) {
                pin(old.after(move));
            } else {
                game.api("MoveMarker", move.id(), vectorOf(move.position()));
            }
        } else {
            game.api("RemoveMarker", change.id());
        }
    }

    private void pin(Detail.Marker is) {
        int playerId = thing(is.author()) instanceof Soldier author ? author.playerId : 0;
        Pin pin = new Pin(is.text(), is.icon(), is.colour(), is.faction(), vectorOf(is.position()), playerId);
        pinned.put(is.id(), is);
        everPinned.add(is.id());
        pinIds.put(is.id(), game.board.place(pin));
    }

    private Instance scripted(Detail.Marker is) {
        Instance marker = game.machine
                .create("Hotwash_Marker")
                .with("m_sShape", is.shape())
                .with("m_sIcon", is.icon())
                .with("m_sText", bytes(is.text()))
                .with("m_sColour", is.colour())
                .with("m_sFaction", is.faction())
                .with("m_fOpacity", is.alpha() / 100f)
                .with("m_vPosition", vectorOf(is.position()));
        if (is.shape().equals("ellipse")) {
            marker.with("m_fWidth", is.width() / 100f).with("m_fHeight", is.height() / 100f);
        }
        is.points().forEach(point -> game.machine.call(marker, "AddPoint", vectorOf(point)));
        return marker;
    }

    /** In Conflict they are bases. Elsewhere the mission's scripts report them. */
    private void fightOver(Detail.Objective is) {
        Vec at = vectorOf(is.position());
        if (!isConflict()) {
            game.api("AddObjective", is.name(), game.factions.byKey(is.faction()), at, is.contested());
            return;
        }
        Instance base = bases.computeIfAbsent(is.name(), name -> game.objectives.base(name, at, ""));
        if (is.contested()) {
            game.objectives.contest(base, is.faction());
        } else {
            game.objectives.handOver(base, is.faction());
        }
    }
}
