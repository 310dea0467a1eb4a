package org.hotwash.cluster.s3;

import com.github.davidmoten.aws.lw.client.HttpMethod;
import com.github.davidmoten.aws.lw.client.xml.XmlElement;
import java.io.IOException;
import java.util.List;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deletes what a versioned bucket keeps of a file that was replaced or deleted. Every bucket of B2 is one. Thread-safe. */
final class OldVersions {
    private static final Logger LOG = LoggerFactory.getLogger(OldVersions.class);
    private static final LogThrottle THROTTLE = new LogThrottle();

    private final Bucket bucket;
    private volatile boolean storeHasNone;

    OldVersions(Bucket bucket) {
        this.bucket = bucket;
    }

    /** A failure is only logged, since the change itself has been made. */
    void delete(String key) {
        try {
            boolean hasMore = !storeHasNone;
            while (hasMore) {
                hasMore = deletePage(key);
            }
        } catch (IOException failure) {
            String cause = Failures.describe(failure);
            // As R2 answers.
            storeHasNone = cause.contains(" with 501");
            if (!storeHasNone && THROTTLE.allows("versions")) {
                LOG.warn(
                        "If the bucket keeps versions, old ones of {} stay: {}. Give its keys s3:ListBucketVersions and s3:DeleteObjectVersion",
                        bucket.placeOf(key),
                        cause);
            }
        }
    }

    private boolean deletePage(String key) throws IOException {
        XmlElement page = bucket.xml(bucket.versionsOf(key), key);
        List<XmlElement> old = entries(page, "Version", key).stream()
                .filter(version -> version.content("IsLatest").equals("false"))
                .toList();
        List<XmlElement> markers = entries(page, "DeleteMarker", key);
        deleteAll(old, key);
        if (page.childrenWithName("IsTruncated").stream()
                .anyMatch(flag -> flag.content().equals("true"))) {
            return !old.isEmpty();
        }
        // Last, since without its delete marker a file that still had a version would be back.
        deleteAll(markers, key);
        return false;
    }

    private List<XmlElement> entries(XmlElement page, String kind, String key) {
        return page.childrenWithName(kind).stream()
                .filter(entry -> entry.content("Key").equals(bucket.fullKey(key)))
                .toList();
    }

    private void deleteAll(List<XmlElement> versions, String key) throws IOException {
        for (XmlElement version : versions) {
            bucket.send(
                            bucket.about(key, HttpMethod.DELETE).query("versionId", version.content("VersionId")),
                            key,
                            true)
                    .close();
        }
    }
}
