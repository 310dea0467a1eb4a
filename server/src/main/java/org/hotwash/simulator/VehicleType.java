package org.hotwash.simulator;

import java.util.List;
import java.util.Locale;

/** A class of vehicle, with each army's model of it. */
enum VehicleType {
    CAR("M1025 Humvee", "BRDM-2", 15),
    TRUCK("M923A1", "Ural-4320", 13),
    APC("M113A3", "BTR-70", 12),
    TANK("M60A3", "T-72A", 10),
    HELI("UH-1H", "Mi-8MT", 48);

    private final String american;
    private final String soviet;
    final double cruiseSpeed;

    VehicleType(String american, String soviet, double cruiseSpeed) {
        this.american = american;
        this.soviet = soviet;
        this.cruiseSpeed = cruiseSpeed;
    }

    String nameIn(Army army) {
        return army == Army.US ? american : soviet;
    }

    String className() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Those who never leave it, driver first. */
    List<SoldierRole> crew() {
        return switch (this) {
            case TRUCK -> List.of(SoldierRole.DRIVER);
            case CAR, APC -> List.of(SoldierRole.DRIVER, SoldierRole.GUNNER);
            case TANK -> List.of(SoldierRole.DRIVER, SoldierRole.GUNNER, SoldierRole.COMMANDER);
            case HELI -> List.of(SoldierRole.PILOT, SoldierRole.CREW_CHIEF);
        };
    }

    boolean carriesSquad() {
        return this != CAR && this != TANK;
    }

    boolean flies() {
        return this == HELI;
    }
}
