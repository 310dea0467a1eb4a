package org.hotwash.recording.ocap;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;

/** Takes apart the texts in which OCAP2's addons name a vehicle, its weapon and a magazine together. */
final class WeaponTexts {
    /** Arma's weapons for all that is thrown or put down. Only the magazine says what that was. */
    private static final Set<String> HANDS = Set.of("", "Throw", "Put");

    private static final int LONGEST = 400;

    record Parts(String mount, String weapon, String magazine) {
        static Parts of(String mount, String weapon, String magazine) {
            if (!HANDS.contains(weapon)) {
                return new Parts(mount, weapon, magazine);
            }
            return new Parts(mount, magazine.isEmpty() ? weapon : magazine, "");
        }
    }

    private final Set<String> vehicles = new HashSet<>();

    /** These are often called as their weapon is. */
    private final Set<String> staticWeapons = new HashSet<>();

    WeaponTexts(List<Entity> entities) {
        for (Entity entity : entities) {
            if (entity.kind() == Kind.VEHICLE && !entity.declared().name().isBlank()) {
                vehicles.add(entity.declared().name());
                if (entity.declared().role().startsWith("static")) {
                    staticWeapons.add(entity.declared().name());
                }
            }
        }
    }

    /**
     * Addon 2.1 writes {@code Vehicle: Weapon [Magazine]} without its empty parts, 2.0 {@code Weapon [Magazine]} or
     * {@code Vehicle []}, and 1.1 {@code Vehicle [Weapon / Magazine]} or {@code Vehicle [Weapon]}.
     */
    Parts ofAttack(String text) {
        if (text.length() > LONGEST || vehicles.contains(text)) {
            return new Parts("", text, "");
        }
        int bracket = lastBracket(text);
        String head = bracket < 0 ? text : text.substring(0, bracket).strip();
        String inside = bracket < 0 ? "" : text.substring(bracket + 1, text.length() - 1);
        if (vehicles.contains(head)) {
            int slash = inside.indexOf(" / ");
            if (slash > 0) {
                return Parts.of(head, inside.substring(0, slash), inside.substring(slash + 3));
            }
            return inside.isEmpty() || staticWeapons.contains(head)
                    ? new Parts("", head, inside)
                    : new Parts(head, inside, "");
        }
        int colon = endOfVehicle(head, "", ": ");
        // A vehicle may have been left out of the recording.
        colon = colon < 0 && bracket >= 0 ? head.indexOf(": ") : colon;
        return colon < 0
                ? Parts.of("", head, inside)
                : Parts.of(head.substring(0, colon), head.substring(colon + 2), inside);
    }

    /** A projectile's label is {@code Magazine} or {@code Weapon - Magazine}, after any {@code Vehicle} or {@code [Vehicle]}. */
    Parts ofProjectile(String label) {
        int dash = label.length() > LONGEST ? -1 : label.indexOf(" - ");
        if (dash < 0) {
            return new Parts("", label, "");
        }
        String head = label.substring(0, dash);
        String magazine = label.substring(dash + 3);
        int end = endOfVehicle(head, "[", "] ");
        if (end >= 0) {
            return Parts.of(head.substring(1, end), head.substring(end + 2), magazine);
        }
        end = vehicles.contains(head) ? -1 : endOfVehicle(head, "", " ");
        return Parts.of(
                head.substring(0, Math.max(0, end)), head.substring(end + 1).strip(), magazine);
    }

    /** Of the longest name of a vehicle that the text begins with, between these two. Else -1. */
    private int endOfVehicle(String text, String before, String after) {
        int end = text.startsWith(before) ? text.lastIndexOf(after) : -1;
        while (end > 0 && !vehicles.contains(text.substring(before.length(), end))) {
            end = text.lastIndexOf(after, end - 1);
        }
        return end > 0 ? end : -1;
    }

    /** Where the brackets at the text's end open, after a space. Else -1. */
    private static int lastBracket(String text) {
        int depth = 0;
        for (int at = text.endsWith("]") ? text.length() - 1 : 0; at > 0; at--) {
            depth += text.charAt(at) == ']' ? 1 : text.charAt(at) == '[' ? -1 : 0;
            if (depth == 0) {
                return text.charAt(at - 1) == ' ' ? at : -1;
            }
        }
        return -1;
    }
}
