package org.hotwash.web.http;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/**
 * Shows the site under the path that a migrated OCAP2 site had as well. The path is looked up for each request, since
 * {@code migrate} works while the server runs, but never for a request that one of the site's own routes may answer.
 */
public final class FormerPrefix implements Filter {

    private final Set<String> ownSegments = new HashSet<>();
    private IOSupplier<String> source = () -> "";

    public void readFrom(IOSupplier<String> newSource) {
        source = newSource;
    }

    /** Notes a route of the site's own. */
    void spare(String path) {
        ownSegments.add(firstSegment(path));
    }

    private static String firstSegment(String path) {
        return path.replaceFirst("^/+", "").split("/", 2)[0];
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest asked = (HttpServletRequest) request;
        String prefix = ownSegments.contains(firstSegment(asked.getRequestURI())) ? "" : source.get();
        if (prefix.isEmpty() || !(asked.getRequestURI() + "/").startsWith(prefix + "/")) {
            chain.doFilter(request, response);
            return;
        } else if (asked.getRequestURI().equals(prefix)) {
            // Without the slash, relative addresses would leave the site.
            String query = asked.getQueryString() == null ? "" : "?" + asked.getQueryString();
            ((HttpServletResponse) response).sendRedirect(prefix + "/" + query);
            return;
        }
        // The router takes the context's path off before it looks for a route.
        chain.doFilter(
                new HttpServletRequestWrapper(asked) {
                    @Override
                    public String getContextPath() {
                        return prefix;
                    }
                },
                response);
    }
}
