package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonInclude;

/**
 * Who or what an entity is at one moment.
 *
 * <p>Each respawn is a new entity. The person behind several entities is known by UID, or else by name.
 *
 * @param uid the player's account, or empty
 * @param faction a {@link Faction}'s key, or a {@link Side}'s name
 * @param role a unit's role, or a vehicle's class such as {@code truck}
 * @param leader whether the game says that it leads its group
 */
public record Profile(
        String name,
        String uid,
        boolean player,
        String faction,
        String group,
        String role,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean leader) {

    public static final Profile BLANK = new Profile("", "", false, "", "", "");

    public Profile(String name, String uid, boolean player, String faction, String group, String role) {
        this(name, uid, player, faction, group, role, false);
    }

    /** What it counts against the limits on text. */
    public int characters() {
        return name.length() + uid.length() + faction.length() + group.length() + role.length();
    }

    /** The same for all of one player's lives. */
    public String person() {
        return uid.isEmpty() ? "name " + name : "uid " + uid;
    }

    /** Arma's lobbies add the unit's name to its leader's role, after an {@code @}. This is the role without it. */
    public String job() {
        return role.split("@", 2)[0].strip();
    }

    /** Of a vehicle. */
    public boolean flies() {
        return role.equals("heli") || role.equals("plane");
    }

    /** What follows the {@code @}, or empty. */
    public String unitName() {
        return role.contains("@") ? role.split("@", 2)[1].strip() : "";
    }

    /** For an entity that has rows and no declaration. */
    public static Profile placeholder(Kind kind, int id) {
        return new Profile((kind == Kind.UNIT ? "Unit " : "Vehicle ") + id, "", false, "", "", "");
    }
}
