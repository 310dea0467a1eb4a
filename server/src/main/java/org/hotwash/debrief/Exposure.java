package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hotwash.debrief.SquadStory.InView;
import org.hotwash.debrief.SquadStory.Leg;
import org.hotwash.debrief.SquadStory.Travel;
import org.hotwash.debrief.SquadStory.Waypoint;
import org.hotwash.mission.Side;
import org.hotwash.terrain.sight.Landscape;
import org.hotwash.terrain.sight.Landscape.Eye;
import org.hotwash.terrain.sight.Landscape.Sight;

/** Finds where each squad moved in the enemy's line of sight. */
final class Exposure {
    private static final int FINEST_SECONDS = 5;

    /** A long mission is looked at less often, so that the work has a bound. */
    private static final int MOST_LOOKS = 12_000;

    private static final double SLOWEST_METRES_A_SECOND = 0.5;
    private static final double FURTHEST_METRES = 800;

    /** Enemies in one such square are one post, and only the nearest posts are tried. */
    private static final int POST_METRES = 30;

    private static final int MOST_POSTS = 8;

    /** A squad's way from one look to the next. */
    private record Move(int squad, Travel travel, Waypoint from, Waypoint to) {}

    private record Post(SideTally side, GroundPoint at, double above) {}

    private final Battle battle;
    private final Landscape land;
    private final List<List<InView>> found = new ArrayList<>();

    private Exposure(Battle battle, Landscape land) {
        this.battle = battle;
        this.land = land;
    }

    /** The same stories, with their stretches in view. */
    static List<SquadStory> addTo(List<SquadStory> stories, Battle battle, Landscape land) {
        Exposure exposure = new Exposure(battle, land);
        stories.forEach(story -> exposure.found.add(new ArrayList<>()));
        movesOf(stories, battle.played.idleSeconds()).forEach(exposure::lookAt);
        List<SquadStory> told = new ArrayList<>();
        for (SquadStory story : stories) {
            told.add(story.with(exposure.found.get(told.size())));
        }
        return told;
    }

    /** By the second in their middle, which squads share so that the enemy is listed once for all. */
    private static SortedMap<Double, List<Move>> movesOf(List<SquadStory> stories, double idleSeconds) {
        long moving = 0;
        for (Leg leg :
                stories.stream().flatMap(story -> marches(story).stream()).toList()) {
            for (int index = 1; index < leg.points().size(); index++) {
                Waypoint from = leg.points().get(index - 1);
                Waypoint to = leg.points().get(index);
                moving += isMove(from, to) ? to.seconds() - from.seconds() : 0;
            }
        }
        int step = (int) Math.max(FINEST_SECONDS, moving / MOST_LOOKS + 1);
        SortedMap<Double, List<Move>> moves = new TreeMap<>();
        for (int squad = 0; squad < stories.size(); squad++) {
            for (Leg leg : marches(stories.get(squad))) {
                List<Trail.Fix> fixes = leg.points().stream()
                        .map(point -> new Trail.Fix(point.seconds(), point.east(), point.north()))
                        .toList();
                int first = (int) Math.ceil(Math.max(idleSeconds, fixes.get(0).seconds()) / step) * step;
                for (int at = first; at + step <= fixes.get(fixes.size() - 1).seconds(); at += step) {
                    Move move = new Move(squad, leg.travel(), waypointAt(fixes, at), waypointAt(fixes, at + step));
                    if (isMove(move.from, move.to)) {
                        moves.computeIfAbsent(at + step / 2.0, absent -> new ArrayList<>())
                                .add(move);
                    }
                }
            }
        }
        return moves;
    }

    private static List<Leg> marches(SquadStory story) {
        return story.route().stream()
                .filter(leg -> leg.main()
                        && List.of(Travel.FOOT, Travel.VEHICLE, Travel.BOAT).contains(leg.travel()))
                .toList();
    }

    private static Waypoint waypointAt(List<Trail.Fix> fixes, int seconds) {
        GroundPoint at = Trail.at(fixes, seconds);
        return new Waypoint(seconds, at.east(), at.north());
    }

    private static boolean isMove(Waypoint from, Waypoint to) {
        return from.spot().distanceTo(to.spot()) >= SLOWEST_METRES_A_SECOND * (to.seconds() - from.seconds());
    }

    private void lookAt(double seconds, List<Move> moves) {
        List<Post> posts = postsAt(seconds);
        Map<SideTally, List<Post>> enemies = new HashMap<>();
        for (Move move : moves) {
            SideTally side = battle.played.roster.squads.get(move.squad).side;
            GroundPoint middle = GroundPoint.of(
                    (move.from.east() + move.to.east()) / 2.0, (move.from.north() + move.to.north()) / 2.0);
            List<Post> near = enemies.computeIfAbsent(side, absent -> hostileTo(side, posts, seconds)).stream()
                    .filter(post -> post.at.distanceTo(middle) <= FURTHEST_METRES)
                    .sorted(Comparator.comparingDouble(post -> post.at.distanceTo(middle)))
                    .limit(MOST_POSTS)
                    .toList();
            Eye eye = new Eye(
                    middle.east(),
                    middle.north(),
                    move.travel == Travel.FOOT ? Landscape.STANDING : Landscape.IN_VEHICLE);
            Post watcher = null;
            Sight best = Sight.HIDDEN;
            for (int index = 0; index < near.size() && best != Sight.SEEN; index++) {
                Post post = near.get(index);
                Sight sight = land.look(eye, new Eye(post.at.east(), post.at.north(), post.above));
                if (sight.compareTo(best) > 0) {
                    best = sight;
                    watcher = post;
                }
            }
            if (watcher != null) {
                add(move, best == Sight.SEEN, middle, watcher.at);
            }
        }
    }

    private List<Post> postsAt(double seconds) {
        Set<List<Integer>> squares = new HashSet<>();
        List<Post> posts = new ArrayList<>();
        for (Battle.Presence unit : battle.living(seconds, Assignment::isCombatant)) {
            SideTally side = requireNonNull(unit.who().side);
            TrackedEntity actor = unit.who().actor;
            List<Integer> square = List.of(
                    side.index, unit.at().east() / POST_METRES, unit.at().north() / POST_METRES);
            if (!squares.contains(square) && battle.isAwakeOnGround(actor, seconds)) {
                squares.add(square);
                boolean afoot = requireNonNull(actor.trail.stretchAt(seconds)).mode() == Trail.Mode.FOOT;
                posts.add(new Post(side, unit.at(), afoot ? Landscape.STANDING : Landscape.IN_VEHICLE));
            }
        }
        return posts;
    }

    private List<Post> hostileTo(SideTally side, List<Post> posts, double seconds) {
        Forces roster = battle.played.roster;
        List<SideTally> hostile = roster.sides.stream()
                .filter(other -> side.side != Side.CIV && !roster.areAllies(side, other, seconds))
                .toList();
        return posts.stream().filter(post -> hostile.contains(post.side)).toList();
    }

    /** It lengthens the squad's last stretch if it follows on from it. */
    private void add(Move move, boolean sure, GroundPoint at, GroundPoint enemy) {
        List<InView> stretches = found.get(move.squad);
        InView last = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
        if (last != null
                && last.sure() == sure
                && last.travel() == move.travel
                && last.end().equals(move.from)) {
            last.points().add(move.to);
        } else {
            stretches.add(new InView(move.travel, sure, new ArrayList<>(List.of(move.from, move.to)), at, enemy));
        }
    }
}
