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

    /** The blasts that follow no shot. In the game somebody must fire those too. */
    private final Set<Detail> shells = new HashSet<>();

    private String lastWeapon = "";

    Arma3BattleEvents(Arma3Battle stage) {
        this.stage = stage;
        game = stage.game;
    }

    void enact(Detail detail) {
        if (detail instanceof Detail.Shot is) {
            game.combat.shoot(thing(is.shooter()), is.weapon(), is.origin(), is.target());
            lastWeapon = is.weapon();
        } else if (detail instanceof Detail.Explosion is && !is.weapon().equals(lastWeapon)) {
            shells.add(is);
            game.combat.shoot(thing(is.attacker()), is.weapon(), is.position(), is.position());
        } else if (detail instanceof Detail.Hit is) {
            game.combat.hit(thing(is.victim()), thing(is.attacker()));
        } else if (detail instanceof Detail.Killed is) {
            kill(thing(is.victim()), thing(is.attacker()));
        } else if (detail instanceof Detail.Personal is && !(is instanceof Detail.Chat)) {
            game.connect(is.name(), is.uid(), is instanceof Detail.Connected);
        } else if (detail instanceof Detail.Marker marker) {
            draw(marker);
        } else if (detail instanceof Detail.MarkerMoved move) {
            game.board.update(move.id(), marker -> marker.position = move.position());
        } else if (detail instanceof Detail.MarkerRemoved removal) {
            game.board.delete(removal.id());
        }
    }

    /** Null for chat, objectives and blasts, which the mod does not record. */
    Detail witnessed(Detail detail) {
        if (detail instanceof Detail.Explosion is) {
            return shells.contains(is)
                    ? new Detail.Shot(is.attacker(), is.weapon(), is.position(), is.position())
                    : null;
        } else if (detail instanceof Detail.Marker is) {
            // Only a player's marker belongs to a side.
            String audience = is.author() == null ? "" : stage.sideOf(is.faction());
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
                    audience,
                    is.author());
        } else if (detail instanceof Detail.Outcome) {
            return new Detail.Outcome("", Arma3Battle.ENDING);
        }
        return detail instanceof Detail.Chat || detail instanceof Detail.Objective ? null : detail;
    }

    private GameObject thing(Integer id) {
        return stage.things.get(id);
    }

    private void kill(GameObject victim, GameObject attacker) {
        if (victim.incapacitated
                || victim.variables.getOrDefault("ace_isunconscious", false).equals(true)) {
            game.combat.perish(victim);
        } else {
            game.combat.kill(victim, attacker);
        }
    }

    private void draw(Detail.Marker is) {
        if (is.author() != null) {
            game.board.create(is.id(), MapMarkers.SIDE_CHANNEL, thing(is.author()));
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
