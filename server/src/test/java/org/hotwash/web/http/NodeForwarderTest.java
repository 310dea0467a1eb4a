package org.hotwash.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.hotwash.io.net.WebAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeForwarderTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            http://203.0.113.7:8080, true
            http://[2001:db8::7]:8080, true
            http://[2001:db8::7], true
            https://203.0.113.7, false
            http://10.0.0.7:8080, false
            http://100.100.0.7:8080, false
            http://[fd00::7]:8080, false
            http://node_two:8080, false
            """)
    void signInsDoNotCrossTheInternetUnencrypted(String node, boolean refused) {
        assertThat(NodeForwarder.crossesInternetUnencrypted(WebAddress.parse(node)))
                .isEqualTo(refused);
    }
}
