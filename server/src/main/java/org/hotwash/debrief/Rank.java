package org.hotwash.debrief;

import java.util.regex.Pattern;
import org.hotwash.mission.verdict.Vocabulary;

/** What a role's name says that its holder leads. It knows English, Russian, Ukrainian, German, French and Polish. */
enum Rank {
    NONE(0),
    SQUAD(1),
    PLATOON(2),
    /** Or anything larger. */
    COMPANY(3);

    private static final Pattern LEADS =
            Vocabulary.words("\\b(leader|lead|commander|командир|ком|chef|dowódca)\\b|führer\\b|chef\\b");
    private static final Pattern DEPUTISES = Vocabulary.words(
            "\\b(assistant|asst|deputy|executive|second|2ic|зам|замест\\w*|заступник|помощник|stellv\\w*|stv|adjoint|zastępca)\\b");

    /** Part of a squad, or one vehicle. */
    private static final Pattern LESS = Vocabulary.words(
            "team|vehicle|tank|crew|\\b(apc|ifv)\\b|танка|экипажа|машины|расч[её]та|trupp|fahrzeug|geschütz|équipe");

    private static final Pattern PLATOONS = Vocabulary.words("platoon|\\bplt\\b|взвод|\\bzug|plutonu|chef de section");
    private static final Pattern COMPANIES = Vocabulary.words(
            "company|\\bcoy\\b|battalion|task force|\\b(роты|роти|бат|батальона)\\b|kompanie|compagnie|kompanii");

    /** How much the loss of one matters. */
    final int weight;

    Rank(int weight) {
        this.weight = weight;
    }

    static Rank of(String job) {
        if (!LEADS.matcher(job).find()
                || DEPUTISES.matcher(job).find()
                || LESS.matcher(job).find()) {
            return NONE;
        }
        return COMPANIES.matcher(job).find() ? COMPANY : PLATOONS.matcher(job).find() ? PLATOON : SQUAD;
    }
}
