package org.hotwash.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Game;
import org.hotwash.testing.RoomClient;
import org.junit.jupiter.api.Test;

class RoomsTest {
    private static final String RECORDING = "0123456789ab";

    private long now;
    private final Rooms rooms = new Rooms(() -> now, new Forgetful());
    private final List<Page> pages = new ArrayList<>();
    private final Page host = new Page("Host", "", false, false);
    private final String code = host.last("seat").get("room").asText();

    /** As after the loss of the catalog. */
    private static final class Forgetful implements Presenters {
        @Override
        public Optional<String> lastOf(String room) {
            return Optional.empty();
        }

        @Override
        public void remember(String room, String mark) {}
    }

    /** A line that delivers at once, unless it is stalled. */
    private final class Page implements RoomConnection {
        final List<JsonNode> heard = new ArrayList<>();
        final RoomSession visit;
        boolean stalled;
        Runnable resume;
        String ending = "";

        Page(String name, String room, boolean leading, boolean admin) {
            visit = rooms.admit(RECORDING, ViewerRights.whole(admin), this, Runnable::run);
            pages.add(this);
            say("'type':'hello','key':'%s','name':'%s','room':'%s','leading':%s"
                    .formatted(RoomClient.keyOf(name), name, room, leading));
        }

        void say(String keys) {
            visit.hear(Game.json("{" + keys + "}"));
        }

        void show(int ms) {
            say("'type':'view','ms':" + ms + ",'centre':[0,0],'reach':[1,1]");
        }

        JsonNode last(String type) {
            return heard.stream()
                    .filter(message -> message.get("type").asText().equals(type))
                    .reduce(Json.MAPPER.missingNode(), (earlier, later) -> later);
        }

        boolean leads() {
            return last("seat").at("/lead/id").equals(last("seat").get("you"));
        }

        boolean takes() {
            say("'type':'take'");
            return leads();
        }

        @Override
        public void send(String message, Runnable sent) {
            heard.add(assertDoesNotThrow(() -> Json.MAPPER.readTree(message)));
            resume = sent;
            if (!stalled) {
                sent.run();
            }
        }

        @Override
        public void refuse(String reason) {
            ending = reason;
        }

        @Override
        public void cut() {
            ending = "cut";
        }
    }

    private Page join(String name) {
        return new Page(name, code, false, false);
    }

    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            now += 1000;
            rooms.tick();
            pages.stream().filter(page -> !page.stalled).forEach(page -> page.say("'type':'pong'"));
        }
    }

    @Test
    void theLinkGivesNoSayEvenToOneWhoClaimsToHaveLed() {
        Page guest = new Page("Guest", code, true, false);
        guest.show(1);
        guest.say("'type':'hand','to':2");
        assertThat(guest.takes()).isFalse();
        assertThat(host.last("view").isMissingNode()).isTrue();
        assertThat(host.leads()).isTrue();
    }

    @Test
    void whereNoPresenterIsRememberedOnlyTheHostIsBelieved() {
        String room = new BrowserKey(RoomClient.keyOf("Owner")).roomOn(RECORDING);
        assertThat(new Page("Guest", room, true, false).leads()).isFalse();
        assertThat(new Page("Owner", room, true, false).leads()).isTrue();
    }

    @Test
    void aLateJoinerGetsTheViewAndTheSketchesBeforeTheSeat() {
        host.show(1);
        host.show(2);
        host.say("'type':'sketches','drawings':[]");
        Page late = join("Late");
        assertThat(late.heard).map(message -> message.get("type").asText()).containsExactly("view", "sketches", "seat");
        assertThat(late.last("view").get("ms").asInt()).isEqualTo(2);
    }

    @Test
    void theLeadIsHandedOverAndOnlyTheHostOrAnAdminTakesItBack() {
        Page deputy = join("Deputy");
        host.say("'type':'hand','to':99");
        assertThat(host.leads()).isTrue();
        host.say("'type':'hand','to':" + deputy.last("seat").get("you"));
        deputy.show(7);
        assertThat(host.last("view").get("ms").asInt()).isEqualTo(7);
        assertThat(new Page("Admin", code, false, true).takes()).isTrue();
        assertThat(deputy.takes()).isFalse();
        assertThat(host.takes()).isTrue();
    }

    @Test
    void aReconnectKeepsTheLeadAndASecondTabDoesNotStealIt() {
        assertThat(join("Host").leads()).isFalse();
        Page reconnected = new Page("Host", code, true, false);
        assertThat(reconnected.leads()).isTrue();
        host.visit.end();
        assertThat(reconnected.leads()).isTrue();
        reconnected.visit.end();
        assertThat(join("Host").leads()).isTrue();
    }

    @Test
    void theLeadIsKeptForAnAbsentPresenterForHalfAMinuteAndThenIsAnyones() {
        Page guest = join("Guest");
        host.visit.end();
        pass(29);
        assertThat(guest.takes()).isFalse();
        pass(1);
        assertThat(guest.last("seat").get("mayTake").asBoolean()).isTrue();
        assertThat(guest.takes()).isTrue();
        assertThat(new Page("Host", code, true, false).leads()).isFalse();
        guest.say("'type':'hand','to':0");
        assertThat(join("Next").takes()).isTrue();
    }

    @Test
    void aSlowViewerHoldsUpNobodyAndSkipsToThePresent() {
        Page slow = join("Slow");
        Page quick = join("Quick");
        slow.stalled = true;
        IntStream.rangeClosed(1, 100).forEach(host::show);
        assertThat(quick.last("view").get("ms").asInt()).isEqualTo(100);
        slow.stalled = false;
        slow.resume.run();
        assertThat(slow.heard.stream().filter(message -> message.has("ms")))
                .map(view -> view.get("ms").asInt())
                .containsExactly(1, 100);
    }

    @Test
    void aDeadPresenterIsNoticedAndAFloodIsCutOff() {
        Page guest = join("Guest");
        host.stalled = true;
        pass(30);
        assertThat(host.ending).isEqualTo("cut");
        assertThat(guest.last("seat").has("lead")).isFalse();
        assertThat(guest.ending).isEmpty();
        IntStream.range(0, 1000).forEach(guest::show);
        assertThat(guest.ending).isEqualTo("cut");
    }

    @Test
    void limitsTurnAwayAllButAdmins() {
        IntStream.range(1, 250).forEach(number -> join("Guest " + number));
        assertThat(join("One too many").ending).contains("250 people");
        assertThat(new Page("Admin", code, false, true).ending).isEmpty();

        pages.stream().skip(1).forEach(page -> page.visit.end());

        List<Page> hosts = IntStream.range(1, 100)
                .mapToObj(number -> new Page("Host " + number, "", false, false))
                .toList();
        assertThat(new Page("Another", "", false, false).ending).contains("100 rooms");
        hosts.get(0).visit.end();
        assertThat(new Page("Another", "", false, false).leads()).isTrue();

        String other = hosts.get(1).last("seat").get("room").asText();
        IntStream.range(0, 200).forEach(number -> new Page("More " + number, other, false, false));
        assertThat(new Page("Last", other, false, false).ending).contains("300 people");
    }
}
