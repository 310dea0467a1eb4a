package org.hotwash.harness.arma3;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.simulator.BattleOptions;

/** A stand-in Arma 3 server with the mod installed: the built PBO, and the real Linux extension in its own process. */
public final class GameServer implements Closeable {
    final ModFolder mod;
    final ExtensionHost host;
    private final Pbo addon = Pbo.built();

    /**
     * @param folder holds the mod with its spool, which a later server in the same folder takes up
     * @param url where Hotwash or its relay takes the feed
     * @param settings further lines of the mod's settings file
     */
    public GameServer(Path folder, String url, String... settings) throws IOException {
        this(new ModFolder(folder, ExtensionBuild.LINUX).sendingTo(url, settings));
    }

    GameServer(ModFolder mod) throws IOException {
        this(mod, Map.of());
    }

    GameServer(ModFolder mod, Map<String, String> environment) throws IOException {
        this.mod = mod;
        host = new ExtensionHost(mod, environment, ExtensionHost.OUTPUT_BYTES);
    }

    /** A mission that is not yet loaded. */
    Arma3Game mission() {
        return new Arma3Game(addon, host::call);
    }

    /** Loads a mission of this battle, whose frames must be as long as the mod's sample interval. */
    public Arma3Battle stage(BattleOptions battle) {
        return new Arma3Battle(mission(), battle);
    }

    /** Waits until all that the scripts have sent is acknowledged. */
    public void awaitDelivery() {
        host.awaitDelivery();
    }

    @Override
    public void close() throws IOException {
        host.close();
    }
}
