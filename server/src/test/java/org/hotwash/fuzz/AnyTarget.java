package org.hotwash.fuzz;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hotwash.io.bytes.ByteWriter;

/** Several targets in one run, since Jazzer is slow to start. The input's first byte chooses among them. */
record AnyTarget(List<Target> targets) implements Target {
    @Override
    public List<byte[]> seeds(Path scratch) throws Exception {
        List<byte[]> seeds = new ArrayList<>();
        for (int index = 0; index < targets.size(); index++) {
            for (byte[] seed : targets.get(index).seeds(scratch)) {
                seeds.add(new ByteWriter().u8(index).raw(seed).toArray());
            }
        }
        return seeds;
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws Exception {
        return input.length > 0
                && targets.get(Math.floorMod(input[0], targets.size()))
                        .accepts(Arrays.copyOfRange(input, 1, input.length), scratch);
    }
}
