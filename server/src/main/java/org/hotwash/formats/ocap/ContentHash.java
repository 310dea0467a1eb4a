package org.hotwash.formats.ocap;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import org.hotwash.io.crypto.Digests;

/** A hash of a bag of pieces. Their order does not count, so neither does the order of a file's keys. */
final class ContentHash {
    private final MessageDigest digest = Digests.sha256();
    private long sum;

    void add(int key, byte[] piece) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(key).array());
        sum += ByteBuffer.wrap(digest.digest(piece)).getLong();
    }

    long value() {
        return sum;
    }
}
