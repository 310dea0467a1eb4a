package org.hotwash.simulator;

/**
 * Who is behind a soldier, from one life to the next.
 *
 * @param uid empty for the game's AI
 */
record Persona(String name, String uid) {

    boolean isHuman() {
        return !uid.isEmpty();
    }
}
