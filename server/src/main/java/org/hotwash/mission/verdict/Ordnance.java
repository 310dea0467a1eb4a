package org.hotwash.mission.verdict;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** Follows what strikes long after it left its owner, or strikes whoever is near: mines, grenades and explosions. */
final class Ordnance {
    private static final int BLAST_CENTIMETRES = 2_000;
    private static final int BLASTS_KEPT = 64;

    private record Blast(long ms, Blow blow, Position position, int radius) {}

    private final Traces traces;
    private final Attacks attacks;
    private final Deque<Blast> blasts = new ArrayDeque<>();

    /** The last shot with each weapon, by player or else by entity, since a mine outlasts its owner's body. */
    private final Map<List<Object>, Blow> lastUses = new HashMap<>();

    /** How each projectile that is still about was launched. */
    private final Map<String, Blow> projectiles = new HashMap<>();

    /** The weapons that the game has called mines. */
    private final Set<String> mines = new HashSet<>();

    Ordnance(Traces traces, Attacks attacks) {
        this.traces = traces;
        this.attacks = attacks;
    }

    void use(Blow shot) {
        if (!shot.weapon().isBlank()) {
            lastUses.put(useOf(shot), shot);
        }
    }

    void explosion(Event event, Trace named, Detail.Explosion explosion) {
        Blow blow =
                attacks.shot(event, named, new Detail.Shot(named.id, explosion.weapon(), null, explosion.position()));
        blast(new Blast(
                event.ms(), blow, explosion.position(), requireNonNullElse(explosion.radius(), BLAST_CENTIMETRES)));
    }

    void projectile(Event event, Trace owner, Detail.Projectile news) {
        Position end = news.path().get(news.path().size() - 1).position();
        Blow launch = projectiles.get(news.id());
        if (launch == null) {
            launch = attacks.shot(event, owner, new Detail.Shot(owner.id, news.weapon(), null, end))
                    .from(news.path().get(0).position());
            use(launch);
            projectiles.put(news.id(), launch);
        }
        if (news.kind().equals("mine")) {
            mines.add(news.weapon());
        }
        if (news.state().equals("exploded")) {
            // Of an owner's many mines, this is the one that a kill with that weapon now means.
            use(launch);
            blast(new Blast(event.ms(), launch, end, BLAST_CENTIMETRES));
        }
        if (!news.holds() && !news.state().equals(Detail.Projectile.FLYING)) {
            projectiles.remove(news.id());
        }
    }

    private void blast(Blast blast) {
        if (blasts.size() == BLASTS_KEPT) {
            blasts.removeLast();
        }
        blasts.push(blast);
    }

    /** Where its owner is when a mine goes off says nothing of the blow. */
    Blow placed(Blow reported, boolean gone) {
        Blow use = lastUses.get(useOf(reported));
        Blow blow = use == null
                ? reported.fromUnknownPlace()
                : use.landing(reported.ms(), reported.at()).noting(Loss.Note.PLACED_EARLIER);
        return gone || blow.attacker().entity() != reported.attacker().entity()
                ? blow.noting(Loss.Note.ATTACKER_GONE)
                : blow;
    }

    /** The latest explosion that reached this place since then. */
    @Nullable
    Blow blastAt(@Nullable Position at, long sinceMs, long now) {
        for (Blast blast : blasts) {
            if (at != null && blast.ms() >= sinceMs && at.distanceTo(blast.position()) <= blast.radius()) {
                Blow blow = blast.blow().landing(now, at).noting(Loss.Note.EXPLOSION);
                boolean gone =
                        traces.isGone(requireNonNull(traces.find(blow.attacker().entity())), now);
                return gone || isMine(blow.weapon()) ? placed(blow, gone) : blow;
            }
        }
        return null;
    }

    boolean isMine(String weapon) {
        return mines.contains(weapon) || Vocabulary.isMine(weapon);
    }

    private static List<Object> useOf(Blow blow) {
        return List.of(blow.player().isEmpty() ? blow.attacker().entity() : blow.player(), blow.weapon());
    }
}
