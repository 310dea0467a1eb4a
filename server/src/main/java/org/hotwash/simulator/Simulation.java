package org.hotwash.simulator;

import java.util.List;
import java.util.function.Consumer;

/** Runs each rule over the field in turn. */
final class Simulation {
    /** A longer frame is cut into steps, so that the rules behave alike at any frame rate. */
    private static final long LONGEST_STEP_MS = 1000;

    private final Battlefield field;
    private final FirefightLog firefights;
    private final Respawns respawns;
    private final Casualties casualties;
    private final Gunfire gunfire;
    private final Campaign campaign;
    private final Spotting spotting;
    private final Mishaps mishaps;
    private final Lobby lobby;
    private final ServerStatus status;
    private final Transport lifts;
    private final Walking footwork;
    private final Driving driving;
    private final Flying flying;

    /** Takes a field on which both armies have been mustered. */
    Simulation(Battlefield field, Consumer<Firefight> firefightListener) {
        this.field = field;
        ChatLines radio = new ChatLines(field);
        firefights = new FirefightLog(field, firefightListener);
        respawns = new Respawns(field);
        casualties = new Casualties(field, respawns, firefights);
        gunfire = new Gunfire(field, casualties, firefights);
        campaign = new Campaign(field, radio);
        spotting = new Spotting(field, radio);
        mishaps = new Mishaps(field, gunfire, casualties, radio);
        lobby = new Lobby(field, radio);
        status = new ServerStatus(field);
        lifts = new Transport(field);
        footwork = new Walking(field);
        driving = new Driving(field);
        flying = new Flying(field);
        campaign.open();
    }

    /** Adds and removes what is due before this frame's rows, and gives the ids removed. */
    List<Integer> beginFrame(int frame, long ms) {
        field.journal.beginFrame(frame, ms);
        return respawns.turnOver();
    }

    /** Plays out the time between one frame's rows and the next one's. */
    void play(long startMs, long endMs) {
        long length = endMs - startMs;
        long steps = (length + LONGEST_STEP_MS - 1) / LONGEST_STEP_MS;
        for (long i = 0; i < steps; i++) {
            step(startMs + length * i / steps, startMs + length * (i + 1) / steps);
        }
    }

    void finish() {
        firefights.closeAll();
        field.journal.add(campaign.outcome());
    }

    private void step(long startMs, long endMs) {
        double seconds = (endMs - startMs) / 1000.0;
        field.journal.advanceTo(startMs);
        firefights.closeQuiet();
        status.step();
        lobby.step();
        campaign.step();
        spotting.step();
        casualties.step(seconds);
        mishaps.step();
        // Shooting comes before moving, so that shots start and end where the rows show the soldiers.
        gunfire.step(startMs, endMs);
        move(seconds);
    }

    private void move(double seconds) {
        for (Squad squad : field.squads) {
            lifts.step(squad);
            footwork.step(squad, seconds);
        }
        for (Crew crew : field.crews) {
            if (crew.vehicle.type.flies()) {
                flying.step(crew, seconds);
            } else if (crew.vehicle.isFit()) {
                driving.step(crew, seconds);
            }
        }
    }
}
