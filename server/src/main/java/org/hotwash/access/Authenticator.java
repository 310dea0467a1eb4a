package org.hotwash.access;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.database.Database;

/** Tells who a password, a token or a cookie belongs to. A sign-in ends when its password changes. Thread-safe. */
public final class Authenticator implements Closeable {
    public static final Duration SIGNED_IN_FOR = Duration.ofDays(30);

    private static final int COOKIE_LENGTH = 40;
    private static final int SHORTEST_PASSWORD = 10;

    /** From the settings; each is empty if it is not set. */
    public record Configured(String adminPassword, String adminToken, String viewerPassword) {}

    /** The cookie is shown once, and only its hash is kept. */
    public record SignIn(Role role, String cookie) {}

    private final CredentialFile file;
    private final SignIns signIns;
    private final Configured configured;
    private final Map<String, String> slowHashes = new ConcurrentHashMap<>();

    public Authenticator(CredentialFile file, Database database, Configured configured) {
        this.file = file;
        this.configured = configured;
        signIns = new SignIns(database);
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
        if (Secrets.matches(password, configured.adminPassword())) {
            return begin(Role.ADMIN, passwordHash(Role.ADMIN));
        } else if (Secrets.matches(password, configured.viewerPassword())) {
            return begin(Role.VIEWER, passwordHash(Role.VIEWER));
        }
        CredentialFile.Content stored = file.read();
        return configured.adminPassword().isEmpty()
                        && PasswordHash.matches(password, stored.adminPasswordHash(), stored.salt())
                ? begin(Role.ADMIN, stored.adminPasswordHash())
                : Optional.empty();
    }

    /** Why this cannot become the admin password, if it cannot. */
    public Optional<String> objectionTo(String password) {
        if (!configured.adminPassword().isEmpty()) {
            return Optional.of("The admin password comes from HOTWASH_ADMIN_PASSWORD. Change it there.");
        } else if (password.codePointCount(0, password.length()) < SHORTEST_PASSWORD) {
            return Optional.of("The password needs at least " + SHORTEST_PASSWORD + " characters.");
        } else if (password.equals(configured.viewerPassword())) {
            return Optional.of("The admin password must differ from the viewer password.");
        }
        return Optional.empty();
    }

    public boolean isPasswordLink(String token) throws IOException {
        return file.read().hasPasswordLink(token);
    }

    /** Sets the admin password, and signs in with it. Empty if the link is not valid. */
    public Optional<SignIn> choosePassword(String token, String password) throws IOException {
        String hash = PasswordHash.ofChosen(password);
        return file.usePasswordLink(token, hash) ? begin(Role.ADMIN, hash) : Optional.empty();
    }

    private Optional<SignIn> begin(Role role, String passwordHash) {
        String cookie = Secrets.random(COOKIE_LENGTH);
        signIns.begin(
                cookie, new SignIns.Grant(role, passwordHash, System.currentTimeMillis() + SIGNED_IN_FOR.toMillis()));
        return Optional.of(new SignIn(role, cookie));
    }

    public Optional<Role> roleOf(String cookie) throws IOException {
        SignIns.Grant grant = signIns.find(cookie).orElse(null);
        return grant != null && grant.passwordHash().equals(passwordHash(grant.role()))
                ? Optional.of(grant.role())
                : Optional.empty();
    }

    public void signOut(String cookie) {
        signIns.end(cookie);
    }

    @Override
    public void close() {
        signIns.close();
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
