package org.hotwash.export.ocap;

import java.util.List;
import java.util.stream.Stream;
import org.hotwash.mission.Detail;
import org.hotwash.recording.ocap.ProjectileMarkers;

/** The names of OCAP's pictures, which are Arma 3's. */
final class OcapIcons {
    private OcapIcons() {}

    static String of(Detail.Marker marker) {
        Detail.Marker.Symbol symbol = marker.symbol();
        if (symbol != null) {
            return frame(symbol.identity()) + "_" + branch(symbol);
        }
        return marker.icon().isEmpty() ? "mil_dot" : OcapJsonWriter.withoutMarkup(marker.icon());
    }

    /** OCAP tells a projectile from a map marker by this folder. */
    static String of(Detail.Projectile projectile) {
        if (projectile.source() != null) {
            return OcapJsonWriter.withoutMarkup(projectile.source().icon());
        }
        return ProjectileMarkers.PICTURES
                + switch (projectile.kind()) {
                    case "smoke" -> "gear_smokegrenade_white_ca.paa";
                    case "flare" -> "gear_flare_yellow_ca.paa";
                    case "rocket" -> "icon_rocket_RPG7_CA.paa";
                    case "shell" -> "icon_rocket_MRAWS_HEAT_F_ca.paa";
                    case "mine" -> "gear_mine_AT_CA.paa";
                    default -> "gear_M67_CA.paa";
                };
    }

    private static String frame(String identity) {
        return switch (identity) {
            case "friend", "assumedFriend" -> "b";
            case "hostile", "suspect" -> "o";
            default -> "n";
        };
    }

    private static String branch(Detail.Marker.Symbol symbol) {
        List<String> types = symbol.types();
        if (types.contains("infantry") && (types.contains("armor") || types.contains("motorized"))) {
            return types.contains("armor") ? "mech_inf" : "motor_inf";
        }
        return Stream.concat(types.stream(), Stream.of(symbol.dimension()))
                .map(OcapIcons::branch)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("unknown");
    }

    private static String branch(String word) {
        return switch (word) {
            case "infantry", "sniper", "machineGun" -> "inf";
            case "motorized" -> "motor_inf";
            case "armor", "mortar", "recon", "installation" -> word;
            case "artillery" -> "art";
            case "fixedWing" -> "plane";
            case "rotaryWing", "air" -> "air";
            case "supply" -> "support";
            case "maintenance" -> "maint";
            case "medical" -> "med";
            case "antiAir" -> "antiair";
            case "headquarters" -> "hq";
            case "sea", "subsurface" -> "naval";
            default -> "";
        };
    }
}
