package org.hotwash.web.routes;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.hotwash.io.json.Times;
import org.hotwash.library.Query;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Requests;
import org.jspecify.annotations.Nullable;

/** Reads a list's search, filters, order and page from the query string. */
final class ListParameters {
    private static final int USUAL_LIMIT = 50;
    private static final int MAX_LIMIT = 500;
    private static final int MAX_SEARCH_LENGTH = 200;

    private ListParameters() {}

    static Query read(Context context) {
        Query query = new Query();
        query.text = search(context, "q");
        query.title = search(context, "title");
        query.player = search(context, "player");
        for (String facet : Query.FACETS) {
            if (!Requests.parameter(context, facet).isEmpty()) {
                query.facets.put(facet, requireNonNull(context.queryParam(facet)));
            }
        }
        query.from = time(context, "from", Duration.ZERO);
        query.before = time(context, "to", Duration.ofDays(1));
        query.trash = choice(context, "trash", List.of("false", "true")).equals("true");
        List<String> sorts = Arrays.stream(Query.Sort.values())
                .map(sort -> sort.name().toLowerCase(Locale.ROOT))
                .toList();
        query.sort = Query.Sort.valueOf(choice(context, "sort", sorts).toUpperCase(Locale.ROOT));
        boolean byName = query.sort == Query.Sort.TITLE || query.sort == Query.Sort.WORLD;
        query.ascending = choice(context, "order", byName ? List.of("asc", "desc") : List.of("desc", "asc"))
                .equals("asc");
        query.offset = number(context, "offset", 0, Integer.MAX_VALUE);
        query.limit = number(context, "limit", USUAL_LIMIT, MAX_LIMIT);
        return query;
    }

    static String search(Context context, String name) {
        String text = Requests.parameter(context, name);
        if (text.length() > MAX_SEARCH_LENGTH) {
            throw expected(name, "at most " + MAX_SEARCH_LENGTH + " characters");
        }
        return text;
    }

    /** A bare date is the start of that day in UTC, plus the shift. */
    static @Nullable Instant time(Context context, String name, Duration shiftOfDate) {
        String text = Requests.parameter(context, name);
        if (text.isEmpty()) {
            return null;
        }
        try {
            if (text.matches("\\d{4}-\\d\\d-\\d\\d")) {
                return LocalDate.parse(text)
                        .atStartOfDay(ZoneOffset.UTC)
                        .toInstant()
                        .plus(shiftOfDate);
            }
            return Optional.ofNullable(Times.parse(text)).orElseThrow();
        } catch (DateTimeException | NoSuchElementException malformed) {
            throw expected(name, "a date such as 2026-03-07, or a time such as 2026-03-07T18:00:00Z");
        }
    }

    /** The first is the default. */
    private static String choice(Context context, String name, List<String> choices) {
        String text = Requests.parameter(context, name);
        if (!text.isEmpty() && !choices.contains(text)) {
            throw expected(name, "one of " + String.join(", ", choices));
        }
        return text.isEmpty() ? choices.get(0) : text;
    }

    private static int number(Context context, String name, int usual, int most) {
        String text = Requests.parameter(context, name);
        if (!text.isEmpty() && (!text.matches("\\d{1,10}") || Long.parseLong(text) > most)) {
            throw expected(name, "a number from 0 to " + most);
        }
        return text.isEmpty() ? usual : Integer.parseInt(text);
    }

    private static Problem expected(String name, String what) {
        return new Problem(400, name + ": expected " + what + ".");
    }
}
