package org.hotwash.harness.enforce.run;

import java.util.ArrayList;
import java.util.List;

/**
 * Counts references as the game does: with no cycle collector, and with weak references turning null.
 *
 * <p>An object that nothing holds is deleted at the end of the statement, so that a temporary lasts until it is stored.
 */
public final class Heap {
    private final List<Instance> unheld = new ArrayList<>();
    private int alive;

    <T extends Instance> T adopt(T created) {
        created.counted = true;
        unheld.add(created);
        alive++;
        return created;
    }

    public void retain(Object value) {
        if (value instanceof Instance instance) {
            instance.references++;
        }
    }

    public void release(Object value) {
        if (value instanceof Instance instance && --instance.references == 0 && instance.counted) {
            unheld.add(instance);
        }
    }

    void exchange(Object old, Object value) {
        retain(value);
        release(old);
    }

    int mark() {
        return unheld.size();
    }

    /** Leaves alone the temporaries of the statements that are still running further up. */
    void sweep(int mark) {
        while (unheld.size() > mark) {
            Instance instance = unheld.remove(unheld.size() - 1);
            if (instance.references == 0 && !instance.isDeleted()) {
                instance.delete();
                alive--;
                instance.owned().forEach(this::release);
            }
        }
    }

    /** How many of the scripts' objects exist. */
    public int alive() {
        return alive;
    }
}
