package org.hotwash.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.simulator.Review.metresBetween;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What a battle with the default options has, whatever its seed. {@code -Dseeds=500} tries more of them. */
@ParameterizedClass
@MethodSource("seeds")
@Tag("slow")
class BattleStoryTest {
    private static final int LAST_FRAME = BattleOptions.DEFAULT_FRAMES - 1;
    private static Review battle;

    @Parameter
    int seed;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 10));
    }

    @BeforeParameterizedClassInvocation
    static void fight(int seed) {
        battle = Review.of(BattleOptions.ofSeed(seed));
    }

    @Test
    void playersWithAwkwardNamesFightBesideTheAi() {
        List<Profile> profiles = entities().stream().map(Entity::declared).toList();

        assertThat(profiles)
                .anyMatch(profile -> profile.player() && profile.name().contains("\""))
                .anyMatch(profile -> profile.player() && profile.name().matches("\\p{IsCyrillic}+"))
                .anyMatch(profile -> profile.uid().isEmpty() && profile.role().equals("Rifleman"));
        assertThat(profiles).extracting(Profile::role).contains("Medic", "car", "truck", "apc", "tank", "heli");
    }

    @Test
    void theHelicopterLandsASquadFarAwayAndComesBack() {
        List<Sample> flight = battle.track(firstWithRole("heli"));
        Sample pad = flight.get(0);
        List<Sample> loaded =
                flight.stream().filter(row -> row.crew().size() > 6).toList();
        Sample landing = loaded.get(loaded.size() - 1);

        assertThat(loaded).anyMatch(row -> row.position().up() > pad.position().up() + 4000);
        assertThat(metresBetween(pad.position(), landing.position())).isGreaterThan(800);
        assertThat(flight.subList(flight.indexOf(landing), flight.size()))
                .anyMatch(row -> metresBetween(pad.position(), row.position()) < 30);
    }

    @Test
    void aTruckCarriesASquadAndSetsItDownBeforeTheFirstShot() {
        List<Sample> drive = battle.track(firstWithRole("truck"));
        Sample atFirstShot = drive.get(battle.events(Detail.Shot.class).get(0).frame());

        assertThat(drive).anyMatch(row -> row.crew().size() > 6);
        assertThat(atFirstShot.crew()).hasSize(1);
        assertThat(metresBetween(drive.get(0).position(), atFirstShot.position()))
                .isGreaterThan(700);
    }

    @Test
    void aVehicleBlowsUpAndItsWreckStays() {
        assertThat(battle.events(Detail.Killed.class)).anySatisfy(event -> {
            Entity victim = entities().get(((Detail.Killed) event.detail()).victim());
            assertThat(victim.kind()).isEqualTo(Kind.VEHICLE);
            assertThat(victim.lastFrame()).isEqualTo(LAST_FRAME);
            assertThat(battle.events(Detail.Explosion.class)).anyMatch(blast -> blast.ms() == event.ms());
        });
    }

    @Test
    void theWoundedGetUpOnlyWithAMedicBesideThem() {
        Map<Integer, Life> before = new HashMap<>();
        int revivals = 0;
        for (Snapshot snapshot : battle.truth().snapshots()) {
            for (Sample row : snapshot.samples()) {
                if (before.put(row.id(), row.life()) == Life.UNCONSCIOUS && row.life() == Life.ALIVE) {
                    revivals++;
                    Sample patient = battle.row(row.id(), snapshot.frame() - 1).orElseThrow();
                    assertThat(battle.rows(snapshot.frame() - 1))
                            .anyMatch(
                                    other -> battle.declared(other.id()).role().equals("Medic")
                                            && metresBetween(other.position(), patient.position()) < 2);
                }
            }
        }
        assertThat(revivals).isPositive();
    }

    @Test
    void aBleedOutIsCreditedToWhoeverCausedTheWound() {
        Map<Integer, Detail.Hit> lastHits = new HashMap<>();
        battle.details(Detail.Hit.class).forEach(hit -> lastHits.put(hit.victim(), hit));

        assertThat(battle.events(Detail.Killed.class))
                .filteredOn(event -> victimBefore(event).life() == Life.UNCONSCIOUS)
                .isNotEmpty()
                .allSatisfy(event -> {
                    Detail.Hit wound = lastHits.get(victimBefore(event).id());
                    assertThat(event.detail())
                            .isEqualTo(new Detail.Killed(
                                    wound.victim(), wound.attacker(), wound.weapon(), wound.distance()));
                });
    }

    @Test
    void someoneIsKilledByHisOwnSide() {
        assertThat(battle.details(Detail.Killed.class))
                .anyMatch(kill -> battle.declared(kill.victim())
                        .faction()
                        .equals(battle.declared(kill.attacker()).faction()));
    }

    @Test
    void aDeadPlayerRespawnsAndHisBodyIsClearedAway() {
        Entity body = entities().stream()
                .filter(entity -> entity.declared().player() && entity.lastFrame() < LAST_FRAME)
                .findFirst()
                .orElseThrow();

        assertThat(battle.row(body.id(), body.lastFrame() - 60).orElseThrow().life())
                .isEqualTo(Life.DEAD);
        assertThat(entities())
                .anyMatch(later -> later.firstFrame() > 0
                        && later.declared().uid().equals(body.declared().uid())
                        && later.declared().name().equals(body.declared().name()));
    }

    @Test
    void aPlayerDropsOutAndComesBackAndProfilesChange() {
        Detail.Disconnected left = battle.details(Detail.Disconnected.class).get(0);

        assertThat(battle.details(Detail.Connected.class)).startsWith(new Detail.Connected(left.name(), left.uid()));
        assertThat(entities())
                .anyMatch(entity -> entity.profiles().stream()
                        .anyMatch(change -> !change.profile()
                                .group()
                                .equals(entity.declared().group())));
    }

    @Test
    void theMapShowsPlansAndCaptures() {
        List<Detail.Marker> markers = battle.details(Detail.Marker.class);

        assertThat(markers).extracting(Detail.Marker::shape).contains("icon", "ellipse", "line");
        assertThat(markers).extracting(Detail.Marker::faction).contains("", "US", "USSR");
        assertThat(battle.details(Detail.Objective.class))
                .filteredOn(objective -> objective.faction().equals("US"))
                .extracting(Detail.Objective::contested)
                .containsSubsequence(true, false);
    }

    @Test
    void whatIsThrownOrLaidHasAPathAndSmokeClears() {
        List<Detail.Projectile> news = battle.details(Detail.Projectile.class);

        assertThat(news).extracting(Detail.Projectile::kind).contains("grenade", "smoke", "shell", "mine");
        assertThat(news)
                .filteredOn(is -> is.kind().equals("smoke"))
                .extracting(Detail.Projectile::state)
                .containsSubsequence("resting", "gone");
        assertThat(news)
                .filteredOn(is -> is.state().equals("exploded"))
                .hasSameSizeAs(battle.events(Detail.Explosion.class));
    }

    @Test
    void aSquadHasOneLeaderForAsLongAsAnyOfItLives() {
        for (int frame = 0; frame <= LAST_FRAME; frame += 20) {
            Map<String, Integer> leaders = new HashMap<>();
            for (Sample row : battle.rows(frame)) {
                Profile is = entities().get(row.id()).profileAt(frame);
                if (row.life() != Life.DEAD && is.group().contains("-")) {
                    leaders.merge(is.group(), is.leader() ? 1 : 0, Integer::sum);
                }
            }
            assertThat(leaders.values()).containsOnly(1);
        }
    }

    @Test
    void soldiersTakeCoverVehiclesTiltAndTurretsTurn() {
        List<Sample> rows = battle.truth().snapshots().stream()
                .flatMap(frame -> frame.samples().stream())
                .toList();

        assertThat(rows.stream().map(row -> row.pose().stance()).distinct())
                .contains(Pose.Stance.STANDING, Pose.Stance.CROUCHING, Pose.Stance.PRONE);
        assertThat(battle.track(firstWithRole("truck")))
                .extracting(row -> row.pose().attitude())
                .anyMatch(tilt -> tilt.pitch() > 0)
                .anyMatch(tilt -> tilt.roll() < 0);
        assertThat(rows.stream()
                        .anyMatch(row -> row.pose().turret() != null
                                && row.pose().turret().bearing() != row.bearing()))
                .isTrue();
    }

    @Test
    void everyKindOfReportIsMadeAndTheOutcomeComesLast() {
        List<Event> events = battle.truth().events();

        assertThat(List.of(
                        Detail.MarkerMoved.class,
                        Detail.MarkerRemoved.class,
                        Detail.Chat.class,
                        Detail.Treated.class,
                        Detail.Task.class,
                        Detail.Counter.class,
                        Detail.Phase.class,
                        Detail.GameMaster.class,
                        Detail.GameClock.class,
                        Detail.FrameRate.class))
                .noneMatch(type -> battle.events(type).isEmpty());
        assertThat(battle.events(Detail.Outcome.class)).containsExactly(events.get(events.size() - 1));
        assertThat(battle.details(Detail.Outcome.class).get(0).winner()).isIn("US", "USSR");
    }

    @Test
    void thereAreSeveralFirefightsInDifferentPlacesWithLullsBetween() {
        List<Firefight> fights = battle.firefights();
        List<Event> shots = battle.events(Detail.Shot.class);
        long lulls = IntStream.range(1, shots.size())
                .filter(i -> shots.get(i).ms() - shots.get(i - 1).ms() > 60_000)
                .count();

        assertThat(fights).filteredOn(fight -> fight.kills() > 0).hasSizeBetween(4, 10);
        assertThat(fights)
                .anyMatch(fight -> metresBetween(fight.centre(), fights.get(0).centre()) > 700);
        assertThat(fights.get(0).startMs()).isEqualTo(shots.get(0).ms()).isGreaterThan(120_000);
        assertThat(fights.stream().mapToInt(Firefight::kills).sum())
                .isLessThan(battle.events(Detail.Killed.class).size());
        assertThat(lulls).isGreaterThanOrEqualTo(2);
    }

    private static List<Entity> entities() {
        return battle.truth().entities();
    }

    private static int firstWithRole(String role) {
        return entities().stream()
                .filter(entity -> entity.declared().role().equals(role))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private static Sample victimBefore(Event kill) {
        return battle.row(((Detail.Killed) kill.detail()).victim(), kill.frame())
                .orElseThrow();
    }
}
