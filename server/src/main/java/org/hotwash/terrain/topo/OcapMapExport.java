package org.hotwash.terrain.topo;

import java.io.IOException;
import java.util.function.DoubleConsumer;
import org.hotwash.terrain.Terrain;

/** Writes a surveyed terrain as a map folder of OCAP2's. */
public final class OcapMapExport {
    /** Takes each file, by its path within OCAP2's {@code maps} folder. */
    public interface Output {
        void write(String path, byte[] content) throws IOException;
    }

    private OcapMapExport() {}

    /** Progress is told as a share from 0 to 1. */
    public static void write(Terrain terrain, Output output, DoubleConsumer progress) throws IOException {}
}
