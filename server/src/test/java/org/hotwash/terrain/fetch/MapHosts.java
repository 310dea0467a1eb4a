package org.hotwash.terrain.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.terrain.ground.GroundSources.SLOPE;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.fetch.StandInHost.Reply;
import org.hotwash.terrain.ground.GroundSources;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.terrain.imagery.Marks;

/**
 * Makes a stand-in answer as each kind of map host does, going by that host's source code. Every terrain is 2 km across,
 * and its pictures have {@link #MARKS} where the host's own viewer would show them.
 */
final class MapHosts {
    static final Marks MARKS = new Marks(Bounds.square(2_000), 200);
    static final String TILES = ".*/\\d+/\\d+/\\d+\\.png";
    private static final String TILE = "/(\\d+)/(\\d+)/(\\d+)\\.png";

    private MapHosts() {}

    /** The projection gives pixels at zoom 0. */
    private static Reply tile(Matcher path, int side, Marks.Projection projection) throws IOException {
        double scale = 1 << Integer.parseInt(path.group(1));
        int left = side * Integer.parseInt(path.group(2));
        int top = side * Integer.parseInt(path.group(3));
        return Reply.of(picture(side, (east, north) -> {
            Point2D at = projection.at(east, north);
            return new Point2D.Double(at.getX() * scale - left, at.getY() * scale - top);
        }));
    }

    private static byte[] picture(int side, Marks.Projection projection) throws IOException {
        return Images.png(MARKS.paint(side, side, projection, Marks.RADIUS)).bytes();
    }

    /**
     * As GameMapStorage's ApiV1Controller and ImageController. As on its real maps, the tiles have an odd size and the two
     * factors differ.
     *
     * @param maps each a name, and its aliases after spaces
     */
    static void gameMapStorage(StandInHost host, int maxZoom, String... maps) {
        String layer = """
                {'gameMapLayerId':%d,'type':'Topographic','format':'%s','isDefault':%b,'minZoom':0,'maxZoom':%d,
                 'tileSize':53,'factorX':0.026,'factorY':0.0257,'%s':'%s','pattern':'%s'}""";
        String details = """
                ,'attribution':'&copy; Bohemia Interactive, <b>A. Maker</b>',
                 'locations':[{'englishTitle':'Lenz','type':'City','x':700,'y':900}]""";
        Map<String, String> described = new HashMap<>();
        for (String map : maps) {
            int id = 7 + described.size();
            String svg = host.url() + "/data/1/maps/" + id + "/8/{z}/{x}/{y}.svg";
            String png = host.url() + "/data/1/maps/" + id + "/9/{z}/{x}/{y}.png";
            String layers = layer.formatted(8, "SvgOnly", true, maxZoom, "patternSvg", svg, svg) + ","
                    + layer.formatted(9, "PngOnly", false, maxZoom, "patternPng", png, png);
            List<String> names = Arrays.asList(map.split(" ", -1));
            String fields = """
                    'gameMapId':%d,'name':'%s','aliases':[%s],'englishTitle':'The %s','sizeInMeters':2000,
                     'originX':0,'originY':-2000,'layers':[%s]""".formatted(
                            id,
                            names.get(0),
                            names.stream().skip(1).map(name -> "'" + name + "'").collect(Collectors.joining(",")),
                            names.get(0),
                            layers);
            described.put(map, "{" + fields + "}");
            names.forEach(
                    name -> host.on("/api/v1/games/arma3/maps/" + name, Reply.json("{" + fields + details + "}")));
        }
        host.on("/api/v1/games", Reply.json("[{'gameId':1,'name':'arma3'},{'gameId':2,'name':'arma-reforger'}]"))
                .on("/api/v1/games/arma3/maps", Reply.json("[" + String.join(",", described.values()) + "]"))
                .on("/api/v1/games/arma-reforger/maps", Reply.json("[]"))
                .on(
                        "/data/1/maps/\\d+/9" + TILE,
                        path -> tile(path, 53, (east, north) -> new Point2D.Double(0.026 * east, 53 - 0.0257 * north)));
    }

    /** As maps.ocap2.com, which has a folder of tiles for each world and no list. */
    static void ocapFolder(StandInHost host, String folder, int maxZoom) {
        int image = 256 << maxZoom;
        String figures = "{'name':'Isle','worldSize':2000,'imageSize':%d,'multiplier':%s,'maxZoom':%d,'minZoom':0,"
                + "'attribution':'A. Mapper'}";
        host.on(folder + "/map.json", Reply.json(figures.formatted(image, image / 2_048.0, maxZoom)))
                .on(
                        folder + TILE,
                        path -> tile(path, 256, (east, north) -> new Point2D.Double(east / 8, 256 - north / 8)));
    }

    /** As a unit's own OCAP2 site, which answers every unknown path with its player's page. */
    static void ocapSite(StandInHost host, String world) {
        byte[] page = "<!doctype html><title>OCAP2</title>".getBytes(UTF_8);
        host.on(".*", path -> new Reply(200, Map.of("Content-Type", "text/html"), page, page.length))
                .on("/api/v1/worlds", Reply.json("[{'name':'" + world + "','displayName':'Isle'}]"));
        ocapFolder(host, "/images/maps/" + world, 0);
    }

    /** As pmtiles.ocap2.com, with a style that OCAP2's map tool wrote for a site. */
    static void ocapArchives(StandInHost host, String world) throws IOException {
        Pyramid globe = PmTiles.globe(256);
        Map<TileKey, byte[]> tiles = new HashMap<>();
        for (int zoom = 14; zoom <= 15; zoom++) {
            double pixel = globe.metresPerPixel(zoom);
            for (Pyramid.Cell cell : globe.over(MARKS.ground(), MARKS.ground(), zoom)) {
                Bounds square = globe.tile(zoom, cell.x(), cell.y());
                tiles.put(
                        new TileKey(zoom, cell.x(), cell.y()),
                        picture(
                                256,
                                (east, north) -> new Point2D.Double(
                                        (east - square.west()) / pixel, (square.north() - north) / pixel)));
            }
        }
        Map<String, byte[]> archives = Map.of(
                "satellite", MapSources.pmtiles(tiles, 2_000 / 111_320.0),
                "heightmap", GroundSources.heightTiles(SLOPE, false),
                "features", GroundSources.featureTiles(),
                "hillshade", new byte[1]);
        archives.forEach((name, bytes) -> host.on("/" + world + "/tiles/" + name + ".pmtiles", Reply.of(bytes)));
        String sources = archives.keySet().stream()
                .map(name -> "'%s':{'url':'pmtiles://images/maps/%s/tiles/%1$s.pmtiles'}".formatted(name, world))
                .collect(Collectors.joining(","));
        String figures =
                "{'name':'%s','worldSize':2000,'imageSize':2000,'multiplier':1,'maxZoom':6,'minZoom':0,'maplibre':true}";
        host.on("/" + world + "/styles/topo.json", Reply.json("{'version':8,'sources':{" + sources + "}}"))
                .on("/" + world + "/map.json", Reply.json(figures.formatted(world)));
    }

    /** As GeNeFRAG's all_arma_maps.json, with Arland's picture and heights. Gives the picture. */
    static byte[] reforgerIndex(StandInHost host) throws IOException {
        byte[] picture = Images.png(MARKS.picture(512, 512, Marks.RADIUS)).bytes();
        String heights = IntStream.range(0, 200)
                .mapToObj(column -> IntStream.range(0, 200)
                        .mapToObj(row -> "'" + SLOPE.applyAsDouble(10 * column, 2_000 - 10 * row) + "'")
                        .collect(Collectors.joining(",", "[", "]")))
                .collect(Collectors.joining(",", "[", "]"));
        host.on("/maps_core/all_arma_maps.json", Reply.json("""
                        [{'name':'Arland','namespace':'arland','dir':'arland_sat','size':[2000,2000],'max_zoom':1,
                          'coordinate_transform':{'lng':{'cof':7.8125,'offset':0.0},'lat':{'cof':-7.8125,'offset':-256.0}},
                          'resources':{'map_image':'%s/arland_sat_z1_full.png',
                                       'height_data':'%1$s/height_data/arland_height.json'}}]""".formatted(host.url())))
                .on("/arland_sat_z1_full.png", Reply.of(picture))
                .on("/height_data/arland_height.json", Reply.json(heights));
        return picture;
    }
}
