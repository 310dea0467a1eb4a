package org.hotwash.io.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import javax.sql.DataSource;
import org.hotwash.io.net.UrlAuthority;
import org.postgresql.ds.PGSimpleDataSource;

/** A database as {@code postgres://USER:PASSWORD@HOST:PORT/NAME?sslmode=require}. The password is never shown. */
public final class PostgresAddress {
    private static final int USUAL_PORT = 5432;

    private final URI uri;
    private final UrlAuthority authority;

    private PostgresAddress(URI uri) throws URISyntaxException {
        this.uri = uri;
        authority = UrlAuthority.of(uri);
    }

    public static PostgresAddress parse(String text) {
        try {
            URI uri = new URI(text);
            if (String.valueOf(uri.getScheme()).matches("postgres(ql)?")
                    && uri.getPath() != null
                    && uri.getPath().length() > 1
                    && !(uri.getRawPath() + uri.getRawQuery() + uri.getRawFragment()).contains("@")) {
                return new PostgresAddress(uri);
            }
        } catch (URISyntaxException malformed) {
            // Refused below, in words that do not repeat a password.
        }
        throw new IllegalArgumentException(
                "a URL such as postgres://hotwash:PASSWORD@db.example.org/hotwash, with any @, / or # in the password percent-encoded");
    }

    DataSource source() {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("hotwash");
        source.setConnectTimeout(5);
        source.setSocketTimeout(120);
        source.setUrl("jdbc:postgresql://" + place() + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()));
        if (!String.valueOf(uri.getRawQuery()).contains("prepareThreshold=")) {
            // A pooler may give each transaction another connection, which would not know a statement by its name.
            source.setPrepareThreshold(0);
        }
        String userInfo = authority.rawUserInfo();
        if (userInfo != null) {
            String[] user = userInfo.replace("+", "%2B").split(":", 2);
            source.setUser(URLDecoder.decode(user[0], UTF_8));
            if (user.length > 1) {
                source.setPassword(URLDecoder.decode(user[1], UTF_8));
            }
        }
        return source;
    }

    /** This machine's address on the way to the database, where other nodes can most likely reach it. Nothing is sent. */
    public InetAddress ownAddress() throws IOException {
        try (DatagramSocket route = new DatagramSocket()) {
            route.connect(InetAddress.getByName(authority.host()), USUAL_PORT);
            return route.getLocalAddress();
        }
    }

    private String place() {
        return authority.host() + ":" + (authority.port() < 0 ? USUAL_PORT : authority.port()) + uri.getRawPath();
    }

    @Override
    public String toString() {
        return "postgres://" + place();
    }
}
