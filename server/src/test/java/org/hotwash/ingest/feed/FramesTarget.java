package org.hotwash.ingest.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.hotwash.fuzz.Seeds;
import org.hotwash.fuzz.Target;
import org.hotwash.mission.Update;
import org.hotwash.simulator.client.BaselineEncoder;

/** Whatever the fast path accepts, the lenient reader must read in the same way. */
public final class FramesTarget implements Target {
    @Override
    public List<byte[]> seeds(Path scratch) {
        return Seeds.requestsIn(Seeds.requests(new BaselineEncoder())).stream()
                .filter(request -> request.getKey() == FeedRoute.FRAMES)
                .map(request -> request.getValue().bytes())
                .toList();
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) {
        List<Update> plain = null;
        try {
            plain = PlainFrameReader.read(input, Update.Start.UNKNOWN);
            List<Update> lenient = new FeedBody(input)
                    .readWhole(parser -> new LenientFrameReader(parser, Update.Start.UNKNOWN).read());
            assertThat(plain).isIn(null, lenient);
        } catch (Refusal refusal) {
            assertThat(plain).as(refusal.getMessage()).isNull();
        }
        return plain != null;
    }
}
