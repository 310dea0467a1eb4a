package org.hotwash.web.routes;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.export.ocap.OcapMapExport;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapFiles;
import org.hotwash.terrain.atlas.MapPicture;
import org.hotwash.terrain.topo.TopoMaps;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.hotwash.web.http.SharedAnswer;
import org.hotwash.web.http.SharedAnswers;
import org.hotwash.web.http.SharedAnswers.Kind;

/** Maps, as viewers use them. */
public final class MapRoutes implements Routes.Group {
    private static final String MAP = "/api/maps/{map}";

    private final Atlas atlas;
    private final MapFiles files;
    private final SharedAnswers answers;

    public MapRoutes(Atlas atlas, SharedAnswers answers) {
        this.answers = answers;
        this.atlas = atlas;
        files = new MapFiles(atlas);
    }

    @Override
    public void addTo(Routes routes) {
        routes.get(MAP, Rule.VIEWER, this::description);
        routes.get(MAP + "/tiles/{zoom}/{x}/{y}", Rule.VIEWER, this::tile);
        routes.get(MAP + "/heights/{x}/{y}", Rule.VIEWER, this::heights);
        routes.get(MAP + "/cover/{x}/{y}", Rule.VIEWER, context -> sendSquare(context, "cover", files::cover));
        routes.get(MAP + "/picture", Rule.ADMIN, this::picture);
        routes.get(MAP + "/scenery/{x}/{y}", Rule.VIEWER, context -> sendSquare(context, "scenery", files::scenery));
        routes.get(MAP + "/download", Rule.VIEWER, this::download);
        routes.get(MAP + "/export/ocap2", Rule.ADMIN, this::exportForOcap);
    }

    private BaseMap mapOf(Context context) {
        return atlas.find(context.pathParam("map")).orElseThrow(() -> new Problem(404, "There is no such map."));
    }

    private Terrain.About terrainOf(Context context) {
        return atlas.terrainOf(mapOf(context))
                .orElseThrow(() ->
                        new Problem(404, "This map is imagery, and only a survey or imported ground can be exported."));
    }

    private void description(Context context) throws IOException {
        BaseMap map = mapOf(context);
        sendJson(context, map, List.of(map.info(), "description"), () -> files.description(map));
    }

    private void tile(Context context) throws IOException {
        BaseMap map = mapOf(context);
        int zoom = index(context, "zoom");
        int x = index(context, "x");
        int y = index(context, "y");
        BaseMap.Look look = lookOf(context);
        sendImage(
                context,
                map,
                map.info().kind().equals(TopoMaps.KIND) ? Kind.TILE : Kind.STORED,
                List.of(map.info(), zoom, x, y, look),
                () -> map.tile(zoom, x, y, look).orElseThrow(MapRoutes::nothingThere));
    }

    private void heights(Context context) throws IOException {
        BaseMap map = mapOf(context);
        int x = index(context, "x");
        int y = index(context, "y");
        String given = Requests.parameter(context, "every");
        if (!given.matches("|1|2|4|8|16")) {
            throw new Problem(400, "every must be 1, 2, 4, 8 or 16.");
        }
        int every = given.isEmpty() ? 1 : Integer.parseInt(given);
        sendJson(
                context,
                map,
                List.of(map.info(), "heights", x, y, every),
                () -> files.heights(map, x, y, every).orElseThrow(MapRoutes::nothingThere));
    }

    private interface SquareReader {
        Optional<byte[]> read(BaseMap map, int x, int y) throws IOException;
    }

    private void sendSquare(Context context, String part, SquareReader reader) throws IOException {
        BaseMap map = mapOf(context);
        int x = index(context, "x");
        int y = index(context, "y");
        sendJson(
                context,
                map,
                List.of(map.info(), part, x, y),
                () -> reader.read(map, x, y).orElseThrow(MapRoutes::nothingThere));
    }

    private void sendJson(Context context, BaseMap map, List<?> key, IOSupplier<byte[]> json) throws IOException {
        if (!Replies.isCached(context, map.info().revision())) {
            SharedAnswer.Maker maker = out -> {
                out.write(json.get());
                return Replies.JSON;
            };
            Replies.sharedGzipped(context, answers.get(context, Kind.STORED, key, maker.gzipped(false)));
        }
    }

    private void sendImage(Context context, BaseMap map, Kind kind, List<?> key, IOSupplier<BaseMap.Tile> image)
            throws IOException {
        if (!Replies.isCached(context, map.info().revision())) {
            Replies.shared(context, answers.get(context, kind, key, out -> {
                BaseMap.Tile made = image.get();
                out.write(made.bytes());
                return made.mediaType();
            }));
        }
    }

    private static int index(Context context, String name) {
        String text = context.pathParam(name);
        if (!text.matches("\\d{1,7}")) {
            throw nothingThere();
        }
        return Integer.parseInt(text);
    }

    private static Problem nothingThere() {
        return new Problem(404, "The map has nothing there.");
    }

    private static BaseMap.Look lookOf(Context context) {
        return new BaseMap.Look(
                Requests.parameter(context, "theme").equals("dark"),
                Requests.parameter(context, "scale").equals("2"));
    }

    private void picture(Context context) throws IOException {
        BaseMap map = mapOf(context);
        String width = Requests.parameter(context, "width");
        if (!width.matches("([1-9]\\d{0,3})?")) {
            throw new Problem(400, "width must be a number of pixels.");
        }
        String box = Requests.parameter(context, "box");
        Bounds shown = box.isEmpty() ? map.info().bounds() : boxOf(box);
        int pixels = width.isEmpty() ? 512 : Integer.parseInt(width);
        BaseMap.Look look = lookOf(context);
        sendImage(
                context,
                map,
                Kind.TILE,
                List.of(map.info(), shown, pixels, look),
                () -> MapPicture.draw(map, shown, pixels, look));
    }

    private static Bounds boxOf(String text) {
        double[] edges = Arrays.stream(text.split(",", 5))
                .filter(edge -> edge.matches("-?\\d{1,7}(\\.\\d{1,20})?"))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (edges.length != 4 || edges[2] - edges[0] < 1 || edges[3] - edges[1] < 1) {
            throw new Problem(400, "box must be west,south,east,north in metres.");
        }
        return new Bounds(edges[0], edges[1], edges[2], edges[3]);
    }

    private void download(Context context) throws IOException {
        Terrain.About about = terrainOf(context);
        Replies.asDownload(context, Slugs.ofWorld(about.world()) + ".terrain.zip");
        Replies.shared(context, answers.get(context, Kind.STORED, List.of(about.id(), about.surveyedAt()), out -> {
            Files.copy(atlas.terrains().fileOf(about.id()), out);
            return Replies.ZIP;
        }));
    }

    private void exportForOcap(Context context) throws IOException {
        Terrain terrain = atlas.terrains().read(terrainOf(context));
        if (!terrain.about().canBeDrawn()) {
            throw new Problem(404, "This map has only names or a grid, and nothing to draw.");
        }
        Replies.asDownload(context, Slugs.ofWorld(terrain.about().world()) + ".ocap2-map.zip");
        ZipOutputStream zip =
                new ZipOutputStream(context.contentType("application/zip").res().getOutputStream());
        zip.setLevel(Deflater.BEST_SPEED);
        OcapMapExport.write(
                terrain,
                (path, content) -> {
                    zip.putNextEntry(new ZipEntry(path));
                    zip.write(content);
                },
                share -> {});
        // Not closed on a failure, which would make it look whole.
        zip.close();
    }
}
