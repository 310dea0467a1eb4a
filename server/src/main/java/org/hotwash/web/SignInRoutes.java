package org.hotwash.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.hotwash.access.Doorkeeper;
import org.hotwash.access.Role;
import org.hotwash.storage.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Signing in and out. */
public final class SignInRoutes implements Routes.Group {
    private static final Logger LOG = LoggerFactory.getLogger(SignInRoutes.class);

    private final Doorkeeper doorkeeper;
    private final Guesses guesses;
    private final boolean isLogger;
    private final LogThrottle throttle = new LogThrottle();

    public SignInRoutes(Doorkeeper doorkeeper, LongSupplier clock, boolean isLogger) {
        this.isLogger = isLogger;
        this.doorkeeper = doorkeeper;
        guesses = new Guesses(clock);
    }

    @Override
    public void addTo(Routes routes) {
        // At the site's root, so that the cookie's default path is the site, under whatever prefix a proxy shows it.
        routes.post("/signin", Rule.ANYONE, this::signIn);
        routes.post("/signout", Rule.ANYONE, this::signOut);
        routes.get("/api/me", Rule.ANYONE, context -> describe(context, Gate.role(context)));
    }

    private void signIn(Context context) throws IOException {
        String password = Requests.jsonBody(context).path("password").asText().strip();
        Runnable wasRight = guesses.take(context);
        Optional<Doorkeeper.SignIn> signIn = doorkeeper.signIn(password);
        if (signIn.isEmpty()) {
            String sender = Requests.sender(context).getHostAddress();
            if (throttle.allows(sender)) {
                LOG.warn("A sign-in from {} had a wrong password", sender);
            }
            throw new Problem(401, "That is not the password.");
        }
        wasRight.run();
        setCookie(context, Gate.cookieValue(signIn.get().cookie(), context), Doorkeeper.SIGNED_IN_FOR);
        describe(context, signIn.get().role());
    }

    private void signOut(Context context) throws IOException {
        if (!Gate.caller(context).cookie().isEmpty()) {
            doorkeeper.signOut(Gate.caller(context).cookie());
            setCookie(context, "", Duration.ZERO);
        }
        describe(context, doorkeeper.anonymous());
    }

    private void describe(Context context, Role role) throws IOException {
        Replies.json(
                context,
                Map.of(
                        "role",
                        role.name().toLowerCase(Locale.ROOT),
                        "viewerPassword",
                        doorkeeper.anonymous() == Role.STRANGER,
                        "logger",
                        isLogger));
    }

    /** Lax, so that a link from a chat opens signed in. */
    private static void setCookie(Context context, String value, Duration life) {
        boolean https = String.valueOf(context.header("Origin")).startsWith("https:")
                || "https".equals(context.header("X-Forwarded-Proto"));
        context.header(
                "Set-Cookie",
                Gate.COOKIE + "=" + value + "; Max-Age=" + life.toSeconds() + "; HttpOnly; SameSite=Lax"
                        + (https ? "; Secure" : ""));
    }
}
