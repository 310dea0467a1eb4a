package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.hotwash.access.Authenticator;
import org.hotwash.access.Role;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.GuessThrottle;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Signing in and out, and choosing the first admin password. */
public final class SignInRoutes implements Routes.Group {
    private static final Logger LOG = LoggerFactory.getLogger(SignInRoutes.class);

    private final Authenticator authenticator;
    private final GuessThrottle guesses;
    private final boolean isLogger;
    private final LogThrottle throttle = new LogThrottle();

    public SignInRoutes(Authenticator authenticator, LongSupplier clock, boolean isLogger) {
        this.isLogger = isLogger;
        this.authenticator = authenticator;
        guesses = new GuessThrottle(clock);
    }

    @Override
    public void addTo(Routes routes) {
        // At the site's root, so that the cookie's default path is the site, under whatever prefix a proxy shows it.
        routes.post("/signin", Rule.ANYONE, this::signIn);
        routes.post("/password", Rule.ANYONE, this::choosePassword);
        routes.post("/signout", Rule.ANYONE, this::signOut);
        routes.get("/api/me", Rule.ANYONE, context -> describe(context, AccessCheck.role(context)));
    }

    private void signIn(Context context) throws IOException {
        String password = Requests.jsonBody(context).path("password").asText().strip();
        Runnable wasRight = guesses.take(context);
        Optional<Authenticator.SignIn> signIn = authenticator.signIn(password);
        if (signIn.isEmpty()) {
            String sender = Requests.sender(context).getHostAddress();
            if (throttle.allows(sender)) {
                LOG.warn("A sign-in from {} had a wrong password", sender);
            }
            throw new Problem(401, "That is not the password.");
        }
        wasRight.run();
        welcome(context, signIn.get());
    }

    /** The token is too long to guess, so tries are not counted. */
    private void choosePassword(Context context) throws IOException {
        JsonNode body = Requests.jsonBody(context);
        String token = body.path("token").asText();
        String password = body.path("password").asText().strip();
        if (!authenticator.isPasswordLink(token)) {
            throw spentLink();
        }
        Optional<String> objection = authenticator.objectionTo(password);
        if (objection.isPresent()) {
            throw new Problem(400, objection.get());
        }
        Authenticator.SignIn signIn =
                authenticator.choosePassword(token, password).orElseThrow(SignInRoutes::spentLink);
        LOG.info(
                "The admin password was chosen from {}",
                Requests.sender(context).getHostAddress());
        welcome(context, signIn);
    }

    private static Problem spentLink() {
        return new Problem(
                403,
                "This link has expired, has been used, or was not copied whole. If no password has been chosen yet, restart"
                        + " Hotwash to get a new link. Or run \"hotwash password\" on the server to get a new password.");
    }

    private void welcome(Context context, Authenticator.SignIn signIn) throws IOException {
        setCookie(context, AccessCheck.cookieValue(signIn.cookie(), context), Authenticator.SIGNED_IN_FOR);
        describe(context, signIn.role());
    }

    private void signOut(Context context) throws IOException {
        if (!AccessCheck.caller(context).cookie().isEmpty()) {
            authenticator.signOut(AccessCheck.caller(context).cookie());
            setCookie(context, "", Duration.ZERO);
        }
        describe(context, authenticator.anonymous());
    }

    private void describe(Context context, Role role) throws IOException {
        Replies.json(
                context,
                Map.of(
                        "role",
                        role.name().toLowerCase(Locale.ROOT),
                        "viewerPassword",
                        authenticator.anonymous() == Role.STRANGER,
                        "logger",
                        isLogger));
    }

    /** Lax, so that a link from a chat opens signed in. */
    private static void setCookie(Context context, String value, Duration life) {
        boolean https = String.valueOf(context.header("Origin")).startsWith("https:")
                || "https".equals(context.header("X-Forwarded-Proto"));
        context.header(
                "Set-Cookie",
                AccessCheck.COOKIE + "=" + value + "; Max-Age=" + life.toSeconds() + "; HttpOnly; SameSite=Lax"
                        + (https ? "; Secure" : ""));
    }
}
