package org.hotwash.harness.arma3;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Detail;

/** Turns the simulator's events into what the game would raise. It never tells the mod more than the game would. */
final class Arma3BattleEvents {
    private static final Map<String, String> SHAPES = Map.of("icon", "ICON", "ellipse", "ELLIPSE", "line", "POLYLINE");

    private final Arma3Battle stage;
    private final Arma3Game game;

    /** The blasts that follow no shot. A script has made those, and the mod does not hear them. */
    private final Set<Detail> unfired = new HashSet<>();

    /** The kills that no hit of the same moment explains, so that the game cannot tell their weapon. */
    private final Set<Detail> unexplained = new HashSet<>();

    private final Set<GameObject> justHit = new HashSet<>();
    /** The latest shot, and its projectile once the next event has shown of what kind that is. */
    private Detail.Shot shot;

    private GameObject projectile;

    Arma3BattleEvents(Arma3Battle stage) {
        this.stage = stage;
        game = stage.game;
    }

    void enact(Detail detail) {
        if (detail instanceof Detail.Shot is) {
            endShot();
            shot = is;
        } else if (detail instanceof Detail.Explosion is) {
            if (shot == null || projectile != null || !shot.weapon().equals(is.weapon())) {
                endShot();
                unfired.add(is);
            } else {
                game.combat.explode(projectile("Shells"), is.position());
            }
        } else if (detail instanceof Detail.Hit is) {
            game.combat.strike(projectile("Bullets"), thing(is.victim()), shot.target(), "");
            justHit.add(thing(is.victim()));
        } else if (detail instanceof Detail.Killed is) {
            GameObject victim = thing(is.victim());
            if (!justHit.contains(victim) && !justHit.contains(game.world.vehicleOf(victim))) {
                unexplained.add(is);
            }
            game.combat.kill(victim, thing(is.attacker()));
        } else if (detail instanceof Detail.Personal is
                && !(is instanceof Detail.Chat || is instanceof Detail.GameMaster)) {
            game.connect(is.name(), is.uid(), is instanceof Detail.Connected);
        } else if (detail instanceof Detail.Marker marker) {
            draw(marker);
        } else if (detail instanceof Detail.MarkerMoved move) {
            game.board.update(move.id(), marker -> marker.position = move.position());
        } else if (detail instanceof Detail.MarkerRemoved removal) {
            game.board.delete(removal.id());
        }
    }

    private GameObject projectile(String magazine) {
        if (projectile == null) {
            String weapon = game.config.weapon(shot.weapon());
            projectile = game.combat.fire(thing(shot.shooter()), weapon, weapon, magazine, shot.origin());
        }
        return projectile;
    }

    void endShot() {
        if (shot != null) {
            game.combat.land(projectile("Bullets"), shot.target());
        }
        shot = null;
        projectile = null;
        justHit.clear();
    }

    /** Null for chat, which is off, and for objectives, which this mission does not make of sectors. */
    Detail witnessed(Detail detail) {
        if (detail instanceof Detail.Killed is && unexplained.contains(is)) {
            return new Detail.Killed(is.victim(), is.attacker(), "", null);
        } else if (detail instanceof Detail.Marker is) {
            return new Detail.Marker(
                    is.id(),
                    is.shape(),
                    is.icon(),
                    is.text(),
                    is.colour(),
                    is.brush(),
                    is.position(),
                    is.points(),
                    is.bearing(),
                    is.width(),
                    is.height(),
                    is.alpha(),
                    "",
                    is.author());
        } else if (detail instanceof Detail.Outcome) {
            return new Detail.Outcome("", Arma3Battle.ENDING);
        }
        return unfired.contains(detail) || detail instanceof Detail.Chat || detail instanceof Detail.Objective
                ? null
                : detail;
    }

    private GameObject thing(Integer id) {
        return stage.things.get(id);
    }

    private void draw(Detail.Marker is) {
        if (is.author() != null) {
            game.board.create(is.id(), MapMarkers.GLOBAL_CHANNEL, thing(is.author()));
        } else if (!game.board.has(is.id()) || !is.faction().isEmpty()) {
            game.board.create(is.id(), MapMarkers.SCRIPTED, game.world.nothing);
        }
        game.board.update(is.id(), marker -> {
            marker.shape = SHAPES.get(is.shape());
            marker.type = is.icon();
            marker.text = is.text();
            marker.colour = game.config.colour(is.colour());
            marker.alpha = is.alpha() / 100f;
            marker.position = is.position();
            marker.path = is.points();
            if (is.width() != null) {
                marker.size = List.of(is.width() / 100f, is.height() / 100f);
            }
        });
    }
}
