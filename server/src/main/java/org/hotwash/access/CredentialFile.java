package org.hotwash.access;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.Secrets;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.SharedLock;

/**
 * {@code access.json} in the data folder: the hashes of the generated admin password and of scripts' tokens. It is read at
 * each use, so a command's change takes effect in a running server.
 */
public final class CredentialFile {
    private static final int PASSWORD_LENGTH = 20;
    private static final int TOKEN_LENGTH = 40;

    /** The tokens are hashes by name. The salt is for passwords that come from the settings. */
    record Content(
            String salt,
            String adminPasswordHash,
            @JsonProperty(required = true) Map<String, String> tokens) {}

    private final Path file;
    private final SharedLock lock;

    public CredentialFile(Path dataFolder) {
        file = dataFolder.resolve("access.json");
        lock = SharedLock.ofData(dataFolder);
    }

    Content read() throws IOException {
        try {
            return Json.MAPPER.readValue(Files.readAllBytes(file), Content.class);
        } catch (NoSuchFileException none) {
            return new Content("", "", Map.of());
        } catch (JsonProcessingException damaged) {
            throw new IOException(
                    file + " is damaged. Delete it to get a new admin password; scripts then need new tokens", damaged);
        }
    }

    private Content update(UnaryOperator<Content> change) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return lock.holding(() -> {
            Content old = read();
            Content changed = change.apply(new Content(
                    old.salt().isEmpty() ? Secrets.random(24) : old.salt(),
                    old.adminPasswordHash(),
                    new TreeMap<>(old.tokens())));
            DurableFiles.write(file, Json.bytes(changed));
            return changed;
        });
    }

    String salt() throws IOException {
        String salt = read().salt();
        return salt.isEmpty() ? update(UnaryOperator.identity()).salt() : salt;
    }

    public boolean hasPassword() throws IOException {
        return !read().adminPasswordHash().isEmpty();
    }

    /** Replaces the admin password, which signs every admin out. */
    public String newPassword() throws IOException {
        String password = Secrets.random(PASSWORD_LENGTH);
        update(old -> new Content(old.salt(), Secrets.quickHash(old.salt() + password), old.tokens()));
        return password;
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

    public Set<String> tokenNames() throws IOException {
        return read().tokens().keySet();
    }
}
