package org.hotwash.simulator;

/** What is fired, and how well. One shot stands for an aimed round or a burst. */
enum Weapon {
    RIFLE("M16A2", "AK-74", 6, 0.034, 0),
    MACHINE_GUN("M249", "RPK-74", 2.5, 0.02, 0),
    MARKSMAN_RIFLE("M21", "SVD", 10, 0.09, 0),
    GRENADE_LAUNCHER("M203", "GP-25", 35, 0.12, 6),
    ROCKET("M72 LAW", "RPG-7", 40, 0.25, 8),
    HEAVY_MACHINE_GUN("M2HB", "KPVT", 3, 0.028, 0),
    CANNON("M68 105 mm", "2A46 125 mm", 40, 0.35, 12),
    MORTAR("M252 81 mm", "2B14 82 mm", 60, 0.1, 18);

    private final String american;
    private final String soviet;
    final double secondsBetweenShots;
    /** The chance of a hit at a middling range. */
    final double accuracy;
    /** Zero for a bullet. */
    final double blastRadius;

    Weapon(String american, String soviet, double secondsBetweenShots, double accuracy, double blastRadius) {
        this.american = american;
        this.soviet = soviet;
        this.secondsBetweenShots = secondsBetweenShots;
        this.accuracy = accuracy;
        this.blastRadius = blastRadius;
    }

    String nameIn(Army army) {
        return army == Army.US ? american : soviet;
    }
}
