package org.hotwash.io.crypto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.stream.Collectors;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Makes, hashes and compares secrets. */
public final class Secrets {
    /** OWASP's figure for PBKDF2 with SHA-512. */
    private static final int ITERATIONS = 210_000;

    private static final SecureRandom RANDOM = new SecureRandom();
    /** Without those that are easily mistaken for each other. */
    private static final String LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

    private Secrets() {}

    /** Nearly five bits a character. */
    public static String random(int length) {
        return RANDOM.ints(length, 0, LETTERS.length())
                .mapToObj(index -> LETTERS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    /** Enough for a secret from {@link #random}, which no speed of guessing can find. */
    public static String quickHash(String secret) {
        return Digests.hex(secret, 32);
    }

    /** For a secret that a person chose. */
    public static String slowHash(String secret, String salt) {
        try {
            PBEKeySpec spec = new PBEKeySpec(secret.toCharArray(), salt.getBytes(UTF_8), ITERATIONS, 256);
            return HexFormat.of()
                    .formatHex(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                            .generateSecret(spec)
                            .getEncoded());
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("this Java has no PBKDF2", missing);
        }
    }

    /** In constant time. A secret that is not set matches nothing. */
    public static boolean matches(String offered, String secret) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8)) && !secret.isEmpty();
    }
}
