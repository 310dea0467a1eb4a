package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Side;

/** Follows {@code SCR_FactionManager}. At first factions of one side are friendly, and those of the civilian side not military. */
final class FactionManager extends Instance {
    private static final double GAMMA = 2.2;

    private final List<Faction> described = new ArrayList<>();
    private final List<Instance> all = new ArrayList<>();

    private final Map<List<String>, Boolean> friendships = new HashMap<>();

    FactionManager() {
        super("FactionManager");
        answers("GetFactionByIndex", call -> call.whole(0) < all.size() ? all.get(call.whole(0)) : null);
        does("GetFactionsList", call -> call.array(0).fill(all));
    }

    void add(Faction faction) {
        described.add(faction);
        all.add(new Instance("SCR_Faction")
                .gives("GetFactionKey", bytes(faction.key()))
                .gives("GetFactionName", bytes(faction.name()))
                .gives("GetFactionColor", colour(faction.colour()))
                .gives("IsMilitary", faction.side() != Side.CIV)
                .answers("IsFactionFriendly", call -> isFriendly(faction, described.get(all.indexOf(call.object(0))))));
    }

    private boolean isFriendly(Faction faction, Faction other) {
        return friendships.getOrDefault(List.of(faction.key(), other.key()), faction.side() == other.side());
    }

    /** Follows {@code SetFactionsFriendly} and {@code SetFactionsHostile}. */
    void setFriendly(String key, String other, boolean friendly) {
        friendships.put(List.of(key, other), friendly);
        friendships.put(List.of(other, key), friendly);
    }

    int indexOf(String key) {
        return described.stream().map(Faction::key).toList().indexOf(key);
    }

    Instance byKey(String key) {
        return indexOf(key) < 0 ? null : all.get(indexOf(key));
    }

    /** The engine's linear form of {@code #RRGGBB}. */
    static Instance colour(String hex) {
        int rgb = Integer.decode(hex);
        return colour(Arrays.stream(new int[] {rgb >> 16, rgb >> 8 & 255, rgb & 255})
                .mapToDouble(channel -> Math.pow(channel / 255.0, GAMMA))
                .toArray());
    }

    static Instance colour(double... rgb) {
        return new Instance("Color")
                .answers("Copy", call -> colour(rgb.clone()))
                .does("LinearToSRGB", call -> Arrays.setAll(rgb, i -> Math.pow(rgb[i], 1 / GAMMA)))
                .answers(
                        "PackToInt",
                        call -> Arrays.stream(rgb)
                                .mapToInt(channel -> (int) Math.round(channel * 255))
                                .reduce(255, (packed, channel) -> packed << 8 | channel));
    }
}
