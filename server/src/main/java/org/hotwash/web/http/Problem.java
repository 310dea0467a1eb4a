package org.hotwash.web.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.hotwash.io.json.Json;

/** A refusal, which is answered as {@code application/problem+json} (RFC 9457). */
public final class Problem extends RuntimeException {
    private final int status;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    void answer(Context context) {
        if (status == 401) {
            context.header("WWW-Authenticate", "Bearer");
        } else if (status == 429 || status == 503) {
            context.header("Retry-After", "60");
        }
        ObjectNode body = Json.MAPPER
                .createObjectNode()
                .put("title", HttpStatus.forStatus(status).getMessage())
                .put("status", status)
                .put("detail", getMessage());
        context.status(status)
                .header("Cache-Control", "no-store")
                .contentType("application/problem+json")
                .result(Json.bytes(body));
    }
}
