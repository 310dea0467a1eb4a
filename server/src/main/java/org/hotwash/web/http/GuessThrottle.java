package org.hotwash.web.http;

import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.function.LongSupplier;
import org.hotwash.access.RateLimit;
import org.hotwash.io.net.Addresses;

/** Slows the guessing of a password or secret. */
public final class GuessThrottle {
    private final RateLimit byClient;
    /** Bounds a neighbour who poses as a proxy and invents clients. */
    private final RateLimit byConnection;

    public GuessThrottle(LongSupplier clock) {
        byClient = new RateLimit(10, clock);
        byConnection = new RateLimit(100, clock);
    }

    /** Counts a guess, and gives what to run if it turns out right. */
    public Runnable take(Context context) throws UnknownHostException {
        InetAddress sender = Requests.sender(context);
        InetAddress client = client(context, sender);
        if (!byClient.take(client) || !byConnection.take(sender)) {
            throw new Problem(429, "Too many wrong attempts. Try again in a minute.");
        }
        return () -> {
            byClient.giveBack(client);
            byConnection.giveBack(sender);
        };
    }

    /** Behind a proxy, so that one guesser does not lock everyone out. The proxy writes the last address itself. */
    private static InetAddress client(Context context, InetAddress sender) {
        String forwarded = String.join(",", Collections.list(context.req().getHeaders("X-Forwarded-For")));
        String last = forwarded.substring(forwarded.lastIndexOf(',') + 1).strip();
        return Addresses.isLocal(sender) ? Addresses.parse(last).orElse(sender) : sender;
    }
}
