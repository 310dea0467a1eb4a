package org.hotwash.formats;

/** The limits that depend on whose file it is. Those that hold for every file are {@link ImportLimits}. */
public record ImportBudget(long expandedBytes, int entities, long rows, int events, int eventBytes) {
    /** For a file that an admin adds to the library. */
    public static final ImportBudget FULL = new ImportBudget(
            ImportLimits.EXPANDED_BYTES,
            ImportLimits.ENTITIES,
            ImportLimits.ROWS,
            ImportLimits.EVENTS,
            ImportLimits.EVENT_BYTES);

    /** For a file that anyone may send. It holds 300 players for twelve hours. */
    public static final ImportBudget VISITOR = new ImportBudget(256 << 20, 20_000, 20_000_000, 500_000, 128 << 20);
}
