package org.hotwash.recording.ocap;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.jspecify.annotations.Nullable;

/** Gives an OCAP file's hits and kills their weapon, magazine and mount. It meets all of them before it mends one. */
public final class OcapAttacks {
    private static final int MOST_REMEMBERED = 100_000;

    /** The game's machines count frames a little apart. */
    private static final int SLACK_FRAMES = 2;

    private record Use(@Nullable Integer attacker, String text) {}

    private record Strike(Use use, int frame) {}

    final WeaponTexts texts;
    private final Map<Use, String> weaponsByMagazine = new HashMap<>();
    private final Set<Strike> strikes = new HashSet<>();
    private final int firstFrameOfZero;

    public OcapAttacks(List<Entity> entities) {
        texts = new WeaponTexts(entities);
        firstFrameOfZero = entities.isEmpty() || entities.get(0).id() != 0
                ? Integer.MAX_VALUE
                : entities.get(0).firstFrame();
    }

    public void meet(Event event) {
        if (event.detail() instanceof Detail.Attack attack) {
            WeaponTexts.Parts parts = texts.ofAttack(attack.weapon());
            if (!parts.magazine().isEmpty() && weaponsByMagazine.size() < MOST_REMEMBERED) {
                weaponsByMagazine.putIfAbsent(new Use(attack.attacker(), parts.magazine()), parts.weapon());
            } else if (parts.magazine().isEmpty() && strikes.size() < MOST_REMEMBERED) {
                strikes.add(new Strike(new Use(attack.attacker(), parts.weapon()), event.frame()));
            }
        }
    }

    /** Whether something without a magazine, such as a mine, hit anybody at about this frame. */
    boolean struck(@Nullable Integer owner, String weapon, int frame) {
        return IntStream.rangeClosed(-SLACK_FRAMES, SLACK_FRAMES)
                .anyMatch(offset -> strikes.contains(new Strike(new Use(owner, weapon), frame + offset)));
    }

    Detail mend(Detail.Attack attack, int frame) {
        WeaponTexts.Parts parts = texts.ofAttack(attack.weapon());
        // Addon 2.1 names only the rocket for a kill, but its launcher too for the hit.
        String launcher = weaponsByMagazine.get(new Use(attack.attacker(), attack.weapon()));
        if (launcher != null && !launcher.equals(attack.weapon())) {
            parts = new WeaponTexts.Parts("", launcher, attack.weapon());
        }
        // Extension 5 writes 0 for an attacker that it does not know. That shows only while there is no entity 0.
        Integer attacker = attack.attacker();
        if (attacker != null && attacker == 0 && frame < firstFrameOfZero - SLACK_FRAMES) {
            attacker = null;
        }
        return attack instanceof Detail.Hit hit
                ? new Detail.Hit(
                        hit.victim(),
                        attacker,
                        parts.weapon(),
                        hit.distance(),
                        hit.part(),
                        parts.magazine(),
                        parts.mount())
                : new Detail.Killed(
                        attack.victim(), attacker, parts.weapon(), attack.distance(), parts.magazine(), parts.mount());
    }
}
