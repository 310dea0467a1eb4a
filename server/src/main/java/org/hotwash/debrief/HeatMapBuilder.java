package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the heat maps. A measure that spreads over too many squares gets squares of twice the size. */
final class HeatMapBuilder {
    private static final int FINEST_METRES = 25;
    private static final int MAX_CELLS = 20_000;

    private record Cell(SideTally side, int column, int row) {}

    private static final class Grid {
        int metres = FINEST_METRES;
        Map<Cell, Long> cells = new HashMap<>();

        void coarsen() {
            Map<Cell, Long> fine = cells;
            cells = new HashMap<>();
            metres *= 2;
            fine.forEach((cell, value) ->
                    cells.merge(new Cell(cell.side(), cell.column() >> 1, cell.row() >> 1), value, Long::sum));
        }
    }

    private final Map<HeatMaps.Measure, Grid> grids = new EnumMap<>(HeatMaps.Measure.class);

    void add(HeatMaps.Measure measure, TrackedEntity actor, double amount) {
        SideTally side = actor.assignment().side;
        if (side == null || !actor.isPlaced()) {
            return;
        }
        Grid grid = grids.computeIfAbsent(measure, absent -> new Grid());
        Cell cell =
                new Cell(side, (int) Math.floor(actor.east / grid.metres), (int) Math.floor(actor.north / grid.metres));

        grid.cells.merge(cell, Math.round(amount), Long::sum);
        while (grid.cells.size() > MAX_CELLS) {
            grid.coarsen();
        }
    }

    void forget(HeatMaps.Measure measure) {
        grids.remove(measure);
    }

    HeatMaps maps(List<SideTally> sides) {
        List<HeatMaps.Layer> layers = new ArrayList<>();
        grids.forEach((measure, grid) -> {
            for (SideTally side : sides) {
                List<int[]> cells = grid.cells.entrySet().stream()
                        .filter(cell -> cell.getKey().side().equals(side) && cell.getValue() > 0)
                        .map(cell -> new int[] {
                            cell.getKey().column(),
                            cell.getKey().row(),
                            cell.getValue().intValue()
                        })
                        .sorted(Arrays::compare)
                        .toList();
                cells.stream()
                        .mapToInt(cell -> cell[2])
                        .max()
                        .ifPresent(max -> layers.add(
                                new HeatMaps.Layer(measure, side.side, side.row(), grid.metres, max, cells)));
            }
        });
        return new HeatMaps(List.copyOf(layers));
    }
}
