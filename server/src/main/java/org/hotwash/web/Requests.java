package org.hotwash.web;

import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.UnknownHostException;

/** Facts about a request that no header can forge. */
final class Requests {
    private Requests() {}

    /** The other end of the connection. The text is always numeric, so nothing is looked up. */
    static InetAddress sender(Context context) throws UnknownHostException {
        return InetAddress.getByName(context.req().getRemoteAddr());
    }
}
