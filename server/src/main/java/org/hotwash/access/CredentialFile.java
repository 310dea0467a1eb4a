package org.hotwash.access;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;

/**
 * {@code access.json}: the hashes of the admin password, of links for choosing it, of scripts' tokens and of game servers' keys. It is read at
 * each use, so a command's change takes effect in a running server.
 */
public final class CredentialFile {
    public static final String NAME = "access.json";
    public static final Duration LINK_LASTS = Duration.ofMinutes(30);

    private static final int PASSWORD_LENGTH = 20;
    private static final int TOKEN_LENGTH = 40;

    /**
     * Tokens and keys are hashes by name, and a revoked key is empty.
     *
     * @param passwordLinks when each ends, by its token's hash. There may be several, since every node prints its own.
     */
    record Content(
            String salt,
            String adminPasswordHash,
            @JsonProperty(required = true) Map<String, String> tokens,
            Map<String, String> serverKeys,
            Map<String, Long> passwordLinks) {
        Content {
            tokens = new TreeMap<>(tokens);
            serverKeys = new TreeMap<>(requireNonNullElse(serverKeys, Map.of()));
            passwordLinks = new TreeMap<>(requireNonNullElse(passwordLinks, Map.of()));
        }

        /** A new password ends every link. */
        Content withPassword(String hash) {
            return new Content(salt, hash, tokens, serverKeys, Map.of());
        }

        boolean hasPasswordLink(String token) {
            return passwordLinks.getOrDefault(Secrets.quickHash(token), 0L) > System.currentTimeMillis();
        }
    }

    private final Store store;
    private final SharedLock lock;
    /** For a file that has none yet. */
    private final String firstSalt = Secrets.random(24);

    public CredentialFile(Store store, SharedLock lock) {
        this.store = store;
        this.lock = lock;
    }

    Content read() throws IOException {
        try {
            Optional<byte[]> stored = store.read(NAME);
            return stored.isEmpty()
                    ? new Content("", "", Map.of(), Map.of(), Map.of())
                    : Json.MAPPER.readValue(stored.get(), Content.class);
        } catch (JsonProcessingException damaged) {
            throw new IOException(
                    store.placeOf(NAME)
                            + " is damaged. Delete it to get a new admin password; scripts and game servers then need new tokens and keys",
                    damaged);
        }
    }

    private Content update(UnaryOperator<Content> change) throws IOException {
        store.draftFolder();
        return lock.holding(() -> {
            Content old = read();
            Content changed = change.apply(new Content(
                    old.salt().isEmpty() ? firstSalt : old.salt(),
                    old.adminPasswordHash(),
                    old.tokens(),
                    old.serverKeys(),
                    old.passwordLinks()));
            store.write(NAME, Json.bytes(changed));
            return changed;
        });
    }

    String salt() throws IOException {
        String salt = read().salt();
        try {
            return salt.isEmpty() ? update(UnaryOperator.identity()).salt() : salt;
        } catch (IOException diskFull) {
            // Signing in must still work. The same salt is stored once there is room.
            return firstSalt;
        }
    }

    public boolean hasPassword() throws IOException {
        return !read().adminPasswordHash().isEmpty();
    }

    /** Replaces the admin password, which signs every admin out. */
    public String newPassword() throws IOException {
        String password = Secrets.random(PASSWORD_LENGTH);
        update(old -> old.withPassword(PasswordHash.ofRandom(password, old.salt())));
        return password;
    }

    /** Gives the token of a link with which the admin password can be chosen, once. */
    public String newPasswordLink() throws IOException {
        String token = Secrets.random(TOKEN_LENGTH);
        long now = System.currentTimeMillis();
        update(content -> {
            content.passwordLinks().values().removeIf(endsAt -> endsAt <= now);
            // Another node's link may have been used a moment ago.
            if (content.adminPasswordHash().isEmpty()) {
                content.passwordLinks().put(Secrets.quickHash(token), now + LINK_LASTS.toMillis());
            }
            return content;
        });
        return token;
    }

    /** False if the link is not valid. */
    boolean usePasswordLink(String token, String passwordHash) throws IOException {
        return update(old -> old.hasPasswordLink(token) ? old.withPassword(passwordHash) : old)
                .adminPasswordHash()
                .equals(passwordHash);
    }

    /** Replaces any token of the same name. */
    public String newToken(String name) throws IOException {
        String token = "hw_" + Secrets.random(TOKEN_LENGTH);
        update(content -> {
            content.tokens().put(name, Secrets.quickHash(token));
            return content;
        });
        return token;
    }

    public void revokeToken(String name) throws IOException {
        if (!tokenNames().contains(name)) {
            throw new IOException("there is no token called " + name);
        }
        update(content -> {
            content.tokens().remove(name);
            return content;
        });
    }

    /** Replaces any key of the same name. That server's running mission goes on under the new one. */
    public String newServerKey(String name) throws IOException {
        String key = "hwk_" + Secrets.random(TOKEN_LENGTH);
        setServerKey(name, Secrets.quickHash(key));
        return key;
    }

    /** The name stays, so that revoking the last key does not open the feed to everyone nearby. */
    public void revokeServerKey(String name) throws IOException {
        if (!serverKeys().containsKey(name)) {
            throw new IOException("there is no game server called " + name);
        }
        setServerKey(name, "");
    }

    private void setServerKey(String name, String hash) throws IOException {
        update(content -> {
            content.serverKeys().put(name, hash);
            return content;
        });
    }

    /** Hashes by name. */
    public Map<String, String> serverKeys() throws IOException {
        return read().serverKeys();
    }

    public Set<String> tokenNames() throws IOException {
        return read().tokens().keySet();
    }
}
