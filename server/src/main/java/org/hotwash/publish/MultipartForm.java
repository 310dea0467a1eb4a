package org.hotwash.publish;

import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.UUID;

/** A {@code multipart/form-data} body of text fields and one file. The boundary is random, so no value can hold it. */
final class MultipartForm {
    private final String boundary = UUID.randomUUID().toString();
    private final StringBuilder fields = new StringBuilder();

    MultipartForm field(String name, String value) {
        fields.append(partHead(name)).append("\r\n\r\n").append(value).append("\r\n");
        return this;
    }

    String contentType() {
        return "multipart/form-data; boundary=" + boundary;
    }

    BodyPublisher withoutFile() {
        return BodyPublishers.ofString(fields + "--" + boundary + "--\r\n");
    }

    /** The file's name goes in a header, and must be plain ASCII. */
    BodyPublisher withFile(String name, String filename, String mediaType, BodyPublisher content) {
        return BodyPublishers.concat(
                BodyPublishers.ofString(fields + partHead(name) + "; filename=\"" + filename + "\"\r\nContent-Type: "
                        + mediaType + "\r\n\r\n"),
                content,
                BodyPublishers.ofString("\r\n--" + boundary + "--\r\n"));
    }

    private String partHead(String name) {
        return "--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + name + "\"";
    }
}
