package org.hotwash.access;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.hotwash.encoding.Secrets;
import org.hotwash.storage.Database;
import org.jdbi.v3.core.Jdbi;

/** Tells who a password, a token or a cookie belongs to. A sign-in ends when its password changes. Thread-safe. */
public final class Doorkeeper {
    public static final Duration SIGNED_IN_FOR = Duration.ofDays(30);

    private static final int COOKIE_LENGTH = 40;

    /** From the settings; each is empty if it is not set. */
    public record Configured(String adminPassword, String adminToken, String viewerPassword) {}

    /** The cookie is shown once, and only its hash is kept. */
    public record SignIn(Role role, String cookie) {}

    private final CredentialFile file;
    private final Jdbi jdbi;
    private final Configured configured;
    private final Map<String, String> slowHashes = new ConcurrentHashMap<>();

    public Doorkeeper(CredentialFile file, Database database, Configured configured) {
        this.file = file;
        this.configured = configured;
        jdbi = database.jdbi();
    }

    /** What a caller is who has proved nothing. */
    public Role anonymous() {
        return configured.viewerPassword().isEmpty() ? Role.VIEWER : Role.STRANGER;
    }

    public boolean isToken(String offered) throws IOException {
        return Secrets.matches(offered, configured.adminToken())
                || file.read().tokens().containsValue(Secrets.quickHash(offered));
    }

    public Optional<SignIn> signIn(String password) throws IOException {
        CredentialFile.Content stored = file.read();
        boolean isAdmin = configured.adminPassword().isEmpty()
                ? Secrets.matches(Secrets.quickHash(stored.salt() + password), stored.adminPasswordHash())
                : Secrets.matches(password, configured.adminPassword());
        if (!isAdmin && !Secrets.matches(password, configured.viewerPassword())) {
            return Optional.empty();
        }
        SignIn signIn = new SignIn(isAdmin ? Role.ADMIN : Role.VIEWER, Secrets.random(COOKIE_LENGTH));
        String passwordHash = passwordHash(signIn.role());
        long now = System.currentTimeMillis();
        jdbi.useTransaction(db -> {
            db.execute("DELETE FROM sign_ins WHERE expires_at < ?", now);
            db.execute(
                    "INSERT INTO sign_ins (cookie_hash, role, password, expires_at) VALUES (?, ?, ?, ?)",
                    Secrets.quickHash(signIn.cookie()),
                    signIn.role().name(),
                    passwordHash,
                    now + SIGNED_IN_FOR.toMillis());
        });
        return Optional.of(signIn);
    }

    public Optional<Role> roleOf(String cookie) throws IOException {
        Optional<Map.Entry<Role, String>> found = jdbi.withHandle(db -> db.select(
                        "SELECT role, password FROM sign_ins WHERE cookie_hash = ? AND expires_at > ?",
                        Secrets.quickHash(cookie),
                        System.currentTimeMillis())
                .map((row, context) -> Map.entry(Role.valueOf(row.getString("role")), row.getString("password")))
                .findOne());
        return found.isPresent()
                        && found.get()
                                .getValue()
                                .equals(passwordHash(found.get().getKey()))
                ? found.map(Map.Entry::getKey)
                : Optional.empty();
    }

    public void signOut(String cookie) {
        jdbi.useHandle(db -> db.execute("DELETE FROM sign_ins WHERE cookie_hash = ?", Secrets.quickHash(cookie)));
    }

    private String passwordHash(Role role) throws IOException {
        String password = role == Role.ADMIN ? configured.adminPassword() : configured.viewerPassword();
        if (password.isEmpty()) {
            return role == Role.ADMIN ? file.read().adminPasswordHash() : "";
        }
        String salt = file.salt();
        return slowHashes.computeIfAbsent(salt + role, absent -> Secrets.slowHash(password, salt));
    }
}
