package org.hotwash.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.testing.Game;

/**
 * One limit, and a way to send something of any size against it.
 *
 * @param words how a refusal names it
 */
record Boundary(String what, long limit, String words, Attempt attempt) {
    interface Attempt {
        Game.Reply send(CappedServer server, int size) throws IOException;
    }

    /** For a limit that a refusal names by its plain number. */
    Boundary(String what, long limit, Attempt attempt) {
        this(what, limit, String.valueOf(limit), attempt);
    }

    void assertTakenAtTheLimit(CappedServer server) throws IOException {
        Game.Reply reply = attempt.send(server, Math.toIntExact(limit));
        assertThat(reply.status()).as(reply.body()).isBetween(200, 299);
    }

    void assertRefusedPastIt(CappedServer server) throws IOException {
        Game.Reply reply = attempt.send(server, Math.toIntExact(limit + 1));
        assertThat(reply.status()).as(reply.body()).isBetween(400, 499);
        assertThat(reply.body()).contains(words);
    }

    /** This many items between commas. */
    static String times(int count, String item) {
        return (item + ",").repeat(count - 1) + item;
    }

    static String each(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    /** Texts with this many characters in all, none longer than the second figure. */
    static Stream<String> texts(int characters, int longest, String character) {
        return IntStream.iterate(characters, left -> left > 0, left -> left - longest)
                .mapToObj(left -> character.repeat(Math.min(left, longest)));
    }

    @Override
    public String toString() {
        return what;
    }
}
