package org.hotwash.formats;

/** Counts one thing through an import, and refuses the file once there is too much of it. */
public final class ImportQuota {
    private final long limit;
    private final String what;
    private long spent;

    public ImportQuota(long limit, String what) {
        this.limit = limit;
        this.what = what;
    }

    /** For the texts that an import holds on to. */
    public static ImportQuota ofNames() {
        return new ImportQuota(ImportLimits.NAME_CHARACTERS, "the length of all names, groups, roles and ids");
    }

    public void spend(long amount) throws BadRecordingException {
        spent += amount;
        ImportLimits.check(spent, limit, what);
    }
}
