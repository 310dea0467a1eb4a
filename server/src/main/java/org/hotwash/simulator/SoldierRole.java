package org.hotwash.simulator;

/** A soldier's job. */
enum SoldierRole {
    SQUAD_LEADER("Squad Leader", Weapon.RIFLE),
    RIFLEMAN("Rifleman", Weapon.RIFLE),
    AUTOMATIC_RIFLEMAN("Automatic Rifleman", Weapon.MACHINE_GUN),
    GRENADIER("Grenadier", Weapon.RIFLE),
    MEDIC("Medic", Weapon.RIFLE),
    AT_SPECIALIST("AT Specialist", Weapon.RIFLE),
    MARKSMAN("Marksman", Weapon.MARKSMAN_RIFLE),
    DRIVER("Driver", Weapon.RIFLE),
    GUNNER("Gunner", Weapon.HEAVY_MACHINE_GUN),
    COMMANDER("Vehicle Commander", Weapon.RIFLE),
    PILOT("Pilot", Weapon.RIFLE),
    CREW_CHIEF("Crew Chief", Weapon.RIFLE);

    final String title;
    final Weapon weapon;

    SoldierRole(String title, Weapon weapon) {
        this.title = title;
        this.weapon = weapon;
    }
}
