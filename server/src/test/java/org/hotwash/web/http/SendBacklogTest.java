package org.hotwash.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SendBacklogTest {
    private final SendBacklog backlog = new SendBacklog(100);
    private final List<String> cutOff = new ArrayList<>();

    private Runnable hold(String client, byte[] content) {
        return backlog.hold(content, () -> cutOff.add(client));
    }

    @Test
    void sharedBytesCountOnceAndPastTheLimitTheLongestWaitingGo() {
        byte[] shared = new byte[60];
        hold("first", shared);
        hold("second", shared);
        hold("quick", new byte[40]).run();
        hold("third", new byte[40]);
        assertThat(cutOff).isEmpty();
        hold("fourth", new byte[1]);
        assertThat(cutOff).containsExactly("first", "second");
    }

    @Test
    void oneMessageThatIsLargerThanTheLimitIsStillSent() {
        byte[] huge = new byte[500];
        hold("first", huge);
        hold("second", huge);
        assertThat(cutOff).isEmpty();
    }
}
