package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.net.WebAddress;
import org.hotwash.settings.Settings;

/** The addresses that maps may be fetched from, in order of preference. */
public record Sources(List<WebAddress> addresses) {
    private static final String PLAN_OPS = "https://atlas.plan-ops.fr";
    private static final List<String> OCAP2 = List.of("https://pmtiles.ocap2.com", "https://maps.ocap2.com");
    private static final String REFORGER =
            "https://raw.githubusercontent.com/GeNeFRAG/ArmaReforger/main/maps_core/all_arma_maps.json";

    public static Sources of(Settings settings) {
        return new Sources(
                settings.isSet(Settings.MAP_SOURCES)
                        ? settings.get(Settings.MAP_SOURCES)
                        : Stream.of(PLAN_OPS, OCAP2.get(0), OCAP2.get(1), REFORGER)
                                .map(WebAddress::parse)
                                .toList());
    }

    /** Without any password. */
    List<String> bases() {
        return addresses.stream().map(WebAddress::toString).toList();
    }

    public List<String> hosts() {
        return addresses.stream()
                .map(address -> address.origin().replaceFirst(".*//", ""))
                .distinct()
                .toList();
    }

    /** What was asked of one list is never carried out with another. */
    String digest() {
        return Digests.hex(bases().toString(), 8);
    }

    /** Asks it what kind it is, unless that is known. A host of OCAP2's folders has no sign but the folders. */
    static Source open(String base, Downloads downloads) throws IOException {
        MapClient client = downloads.client();
        if (OCAP2.contains(base)) {
            return new OcapHost(client, base, downloads.folder(), true);
        } else if (base.endsWith(".json")) {
            String host = Destinations.hostOf(base);
            return ReforgerIndex.at(downloads, base)
                    .orElseThrow(() -> new SourceException(host, "has no list of Reforger maps"));
        } else if (base.equals(PLAN_OPS) || GameMapStorage.isAt(client, base)) {
            return new GameMapStorage(client, base);
        }
        Optional<Source> found = OtherHotwash.at(downloads, base);
        if (found.isEmpty()) {
            found = ReforgerIndex.at(downloads, base);
        }
        return found.orElseGet(() -> new OcapHost(client, base, downloads.folder(), false));
    }
}
