package org.hotwash.simulator.island;

import java.util.Arrays;

/** Gives numbers back cheapest first. A PriorityQueue would box each, and that was most of an island's time. */
final class CostQueue {
    private long[] heap = new long[256];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    /** The cost is not negative, so its bits sort as it does. */
    void add(int number, double cost) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        rise(size++, (long) Float.floatToRawIntBits((float) cost) << 32 | number);
    }

    int takeCheapest() {
        int cheapest = (int) heap[0];
        size--;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && heap[child + 1] < heap[child]) {
                child++;
            }
            heap[hole] = heap[child];
            hole = child;
        }
        rise(hole, heap[size]);
        return cheapest;
    }

    private void rise(int from, long entry) {
        int hole = from;
        while (hole > 0 && heap[(hole - 1) / 2] > entry) {
            heap[hole] = heap[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        heap[hole] = entry;
    }
}
