package org.hotwash.simulator;

import java.util.List;

/** Runs each rule over the field in turn. */
final class Simulation {
    /** A longer frame is cut into steps, so that the rules behave alike at any frame rate. */
    private static final long LONGEST_STEP_MS = 1000;

    private final Battlefield field;

    private final Respawns respawns;
    private final Casualties casualties;
    private final Gunfire gunfire;
    private final Campaign campaign;
    private final Spotting spotting;
    private final StagedIncidents mishaps;
    private final PlayerChanges lobby;
    private final ServerStatus status;
    private final Transport transport;
    private final Walking walking;
    private final Driving driving;
    private final Flying flying;

    /** Takes a field on which both armies have been raised. */
    Simulation(Battlefield field) {
        this.field = field;
        ChatLines chat = new ChatLines(field);

        respawns = new Respawns(field);
        casualties = new Casualties(field, respawns);
        gunfire = new Gunfire(field, casualties);
        campaign = new Campaign(field, chat);
        spotting = new Spotting(field, chat);
        mishaps = new StagedIncidents(field, gunfire, casualties, chat);
        lobby = new PlayerChanges(field, chat);
        status = new ServerStatus(field);
        transport = new Transport(field);
        walking = new Walking(field);
        driving = new Driving(field);
        flying = new Flying(field);
        campaign.open();
    }

    /** Adds and removes what is due before a frame's rows, and gives the ids removed. */
    List<Integer> turnOver() {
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

    private void step(long startMs, long endMs) {
        double seconds = (endMs - startMs) / 1000.0;
        field.advanceTo(startMs);
        field.listener.stepBegins(field.ms());
        field.ordnance.step();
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
            transport.step(squad);
            walking.step(squad, seconds);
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
