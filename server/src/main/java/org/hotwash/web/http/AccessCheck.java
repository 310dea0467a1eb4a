package org.hotwash.web.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import org.hotwash.access.Authenticator;
import org.hotwash.access.Role;
import org.hotwash.ingest.feed.IngestAccess;
import org.hotwash.io.crypto.Digests;

/** Finds out who is calling, and holds them to a route's rule. */
public record AccessCheck(Authenticator authenticator) {
    public static final String COOKIE = "hotwash";
    private static final String CALLER = Caller.class.getName();
    /** Another site's page cannot send this header, since Hotwash answers no CORS preflight. */
    private static final String SAME_ORIGIN_PROOF = "X-Requested-With";

    /** The token and the cookie are empty where there is none. */
    public record Caller(Role role, String token, String cookie) {}

    public static Caller caller(Context context) {
        return requireNonNull(context.attribute(CALLER));
    }

    public static Role role(Context context) {
        return caller(context).role();
    }

    public static boolean isAdmin(Context context) {
        return role(context) == Role.ADMIN;
    }

    void admit(Context context, Rule rule) throws IOException {
        String token = IngestAccess.bearerToken(context.header("Authorization"));
        String cookie = token.isEmpty() ? cookieOf(context) : "";
        Role role = roleOf(token, cookie);
        context.attribute(CALLER, new Caller(role, token, cookie));
        if (rule == Rule.VIEWER || rule == Rule.ADMIN) {
            if (!token.isEmpty() && role != Role.ADMIN) {
                throw new Problem(401, "The token is wrong, or has been revoked.");
            } else if (role == Role.STRANGER) {
                throw new Problem(401, "This site has a password. Sign in, or send a token.");
            } else if (rule == Rule.ADMIN && role != Role.ADMIN) {
                throw new Problem(
                        authenticator.roleOf(cookie).isPresent() ? 403 : 401,
                        "Only an admin may do this. Sign in as one, or send a token.");
            }
        }
        boolean reads =
                context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD);
        if (!reads && !cookie.isEmpty() && context.header(SAME_ORIGIN_PROOF) == null) {
            throw new Problem(403, "A change made with a cookie needs the header " + SAME_ORIGIN_PROOF + ".");
        }
    }

    public Role roleOf(String token, String cookie) throws IOException {
        if (!token.isEmpty() && authenticator.isToken(token)) {
            return Role.ADMIN;
        }
        return cookie.isEmpty()
                ? authenticator.anonymous()
                : authenticator.roleOf(cookie).orElse(authenticator.anonymous());
    }

    /** The cookie notes the origin at which its owner signed in, since behind a proxy no header reliably does. */
    public static String cookieValue(String secret, Context context) {
        return secret + "." + originMark(context);
    }

    /** Any page may open a WebSocket, with our cookie and without a preflight. There only our own pages count. */
    private static String cookieOf(Context context) {
        String[] parts = requireNonNullElse(context.cookie(COOKIE), "").split("\\.", -1);
        String origin = context.header("Origin");
        boolean foreign = origin != null
                && context.header("Sec-WebSocket-Key") != null
                && !origin.endsWith("://" + context.header("Host"))
                && !parts[parts.length - 1].equals(originMark(context));
        return foreign ? "" : parts[0];
    }

    private static String originMark(Context context) {
        return Digests.hex(String.valueOf(context.header("Origin")), 12);
    }
}
