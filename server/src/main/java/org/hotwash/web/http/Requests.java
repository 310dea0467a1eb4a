package org.hotwash.web.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.CharConversionException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import org.hotwash.io.json.Json;

/** Reads requests, within limits. */
public final class Requests {
    private static final int JSON_BYTES = 1 << 20;
    private static final int JSON_TOKENS = 10_000;

    private static final BodyBudget BODIES = new BodyBudget(JSON_BYTES);
    private static final ObjectReader JSON = Json.limitedTo(JSON_TOKENS);

    private Requests() {}

    /** The other end of the connection. The text is always numeric, so nothing is looked up. */
    public static InetAddress sender(Context context) throws UnknownHostException {
        return InetAddress.getByName(context.req().getRemoteAddr());
    }

    /** Another site's form cannot send this content type. */
    public static ObjectNode jsonBody(Context context) throws IOException {
        if (!String.valueOf(context.contentType()).matches("(?i)application/([\\w.-]+\\+)?json *(;.*)?")) {
            throw new Problem(415, "Send the body as application/json.");
        }
        try (BodyBudget.Body body = BODIES.read(context)) {
            if (JSON.readTree(body.bytes()) instanceof ObjectNode object) {
                return object;
            }
        } catch (BodyBudget.Declined declined) {
            throw new Problem(declined.status(), "Not taken: " + declined.getMessage() + ".");
        } catch (StreamConstraintsException pastLimit) {
            throw new Problem(413, "The body is past a limit: " + Json.describe(pastLimit) + ".");
        } catch (CharConversionException notText) {
            throw new Problem(400, "The body is not JSON.");
        } catch (JsonProcessingException malformed) {
            // Only the place, since the parser's words may quote a password.
            JsonLocation place = malformed.getLocation();
            throw new Problem(
                    400,
                    "The body is not JSON"
                            + (place == null
                                    ? "."
                                    : ", at line " + place.getLineNr() + ", column " + place.getColumnNr() + "."));
        }
        throw new Problem(400, "The body must be a JSON object.");
    }

    /** Empty if it is absent. */
    public static String parameter(Context context, String name) {
        return requireNonNullElse(context.queryParam(name), "").strip();
    }

    static boolean acceptsGzip(Context context) {
        return String.valueOf(context.header("Accept-Encoding"))
                .matches("(?i).*\\bgzip\\b(?! *; *q=0(\\.0*)? *(,|$)).*");
    }

    /** Runs once the answer has been sent or the client has gone, and at once if that has happened already. */
    public static void atEnd(Context context, Runnable cleanUp) {
        requireNonNull(Dispatcher.exchangeOf(context)).atEnd(cleanUp);
    }
}
