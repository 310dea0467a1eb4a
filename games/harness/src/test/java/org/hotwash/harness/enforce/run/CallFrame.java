package org.hotwash.harness.enforce.run;

/** One running call of a script's method. */
final class CallFrame {
    final Instance self;
    final Object[] locals;
    Object result;

    CallFrame(Instance self, int localCount) {
        this.self = self;
        locals = new Object[localCount];
    }

    /** A local is a strong reference. It lets go when the method returns, a little later than in the game. */
    void store(Heap heap, int slot, Object value) {
        heap.exchange(locals[slot], value);
        locals[slot] = value;
    }
}
