import java.time.Instant;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;

/** Prints what really happens in a simulated battle. The arguments are its seed, units, vehicles and frames. */
class PrintGroundTruth {
    public static void main(String[] given) throws Exception {
        GroundTruth truth = GroundTruth.of(new BattleOptions(
                Long.parseLong(given[0]),
                Integer.parseInt(given[1]),
                Integer.parseInt(given[2]),
                Integer.parseInt(given[3]),
                1,
                Instant.EPOCH));
        Json.MAPPER.writeValue(
                System.out,
                Map.of("info", truth.info(), "entities", truth.entities(), "snapshots", truth.snapshots(), "events", truth.events()));
    }
}
