package org.hotwash.access;

import java.io.Closeable;
import java.util.Optional;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.database.Database;
import org.hotwash.io.database.PendingWrites;

/** Who is signed in, by the hash of their cookie. It works on a full disk too, so that an admin can come and make room. */
final class SignIns implements Closeable {
    /** @param passwordHash of the password that was given, so that a change of it ends the sign-in */
    record Grant(Role role, String passwordHash, long expiresAt) {}

    private static final Grant ENDED = new Grant(Role.STRANGER, "", 0);

    private final Database database;
    private final PendingWrites<Grant> pending;

    SignIns(Database database) {
        this.database = database;
        pending = new PendingWrites<>("sign-ins", this::store);
    }

    void begin(String cookie, Grant grant) {
        pending.write(Secrets.quickHash(cookie), grant);
    }

    void end(String cookie) {
        if (find(cookie).isPresent()) {
            pending.write(Secrets.quickHash(cookie), ENDED);
        }
    }

    Optional<Grant> find(String cookie) {
        String hash = Secrets.quickHash(cookie);
        return pending.get(hash).or(() -> load(hash)).filter(grant -> grant.expiresAt() > System.currentTimeMillis());
    }

    private Optional<Grant> load(String hash) {
        return database.jdbi()
                .withHandle(db -> db.select(
                                "SELECT role, password, expires_at FROM sign_ins WHERE cookie_hash = ?", hash)
                        .map((row, context) -> new Grant(
                                Role.valueOf(row.getString("role")),
                                row.getString("password"),
                                row.getLong("expires_at")))
                        .findOne());
    }

    private void store(String hash, Grant grant) {
        database.jdbi().useTransaction(db -> {
            db.execute(
                    "DELETE FROM sign_ins WHERE cookie_hash = ? OR expires_at < ?", hash, System.currentTimeMillis());
            if (!grant.equals(ENDED)) {
                db.execute(
                        "INSERT INTO sign_ins (cookie_hash, role, password, expires_at) VALUES (?, ?, ?, ?)",
                        hash,
                        grant.role().name(),
                        grant.passwordHash(),
                        grant.expiresAt());
            }
        });
    }

    @Override
    public void close() {
        pending.close();
    }
}
