package org.hotwash.export.format;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** The rows that an export draws, by the verdicts: nobody who is not in the world, and nobody in the terrain's corner. */
public final class Scenery {
    public final Lineup lineup;

    /** What the heights that it gives are measured from. */
    public final Verdicts.Heights heights;

    private final @Nullable Raster ground;
    private final Map<Integer, Position> lastKnown = new HashMap<>();

    /** It makes heights above the ground into heights above the sea, if the terrain is known. */
    public Scenery(ExportInput input) throws IOException {
        Verdicts verdicts = input.verdicts().get();
        lineup = new Lineup(verdicts, input.source().entities());
        Optional<Terrain.About> survey = verdicts.heights() == Verdicts.Heights.SEA
                ? Optional.empty()
                : input.atlas().heightsOf(input.source().manifest().mission());
        ground =
                survey.isPresent() ? input.atlas().terrains().read(survey.get()).heights() : null;
        heights = ground == null ? verdicts.heights() : Verdicts.Heights.SEA;
    }

    /** Null if it is not to be drawn. Each entity's rows must come in order of time. */
    public @Nullable Sample mend(Sample row, int frame) {
        Lineup.Member member = lineup.at(row.id(), frame);
        if (member == null || !member.isVisible()) {
            return null;
        }
        if (row.position().isKnown()) {
            lastKnown.put(row.id(), raised(row.position()));
        }
        Position at = lastKnown.get(row.id());
        return at == null ? null : row.at(at);
    }

    /** Over water, games measure from its surface. */
    public Position raised(Position at) {
        return ground == null
                ? at
                : Position.ofMetres(
                        at.east() / 100.0,
                        at.north() / 100.0,
                        at.up() / 100.0 + Math.max(0, ground.at(at.east() / 100.0, at.north() / 100.0)));
    }
}
