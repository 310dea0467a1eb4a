package org.hotwash.export.format;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.terrain.Surface;
import org.hotwash.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** The rows that an export draws, by the verdicts: nobody who is not in the world, and nobody in the terrain's corner. */
public final class Scenery {
    public final Lineup lineup;

    /** What the heights that it gives are measured from. */
    public final Verdicts.Heights heights;

    private final @Nullable Surface ground;
    private final Map<Integer, Position> lastKnown = new HashMap<>();

    /** It makes heights above the ground into heights above the sea, if all the terrain's heights are known. */
    public Scenery(ExportInput input) throws IOException {
        Verdicts verdicts = input.verdicts().get();
        lineup = new Lineup(verdicts, input.source().entities());
        Optional<Terrain.About> about = verdicts.heights() == Verdicts.Heights.SEA
                ? Optional.empty()
                : input.atlas().heightsOf(input.source().manifest().mission());
        ground = about.isEmpty()
                ? null
                : Surface.of(input.atlas().terrains().read(about.get())).orElse(null);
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

    public Position raised(Position at) {
        return ground == null
                ? at
                : Position.ofMetres(
                        at.east() / 100.0,
                        at.north() / 100.0,
                        at.up() / 100.0 + ground.at(at.east() / 100.0, at.north() / 100.0));
    }
}
