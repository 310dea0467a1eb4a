import type { LayerName } from '../rendering/display';
import { type Circle, type Label, type PlacedLabel, placeLabels, RANK } from '../rendering/labels';
import type { Overlay } from '../rendering/overlay';
import type { FrameContent, RenderedFrame } from '../rendering/Renderer';
import { LABEL_HEIGHT } from '../rendering/Sprites';
import type { TopDownSurface } from '../rendering/TopDownSurface';
import { drawFire } from './drawFire';
import { drawFallen, drawLiving, drawSelection, labelForces } from './drawForces';
import { drawGrid, drawGridLabels } from './drawGrid';
import { drawSelectedTrail, drawTrails } from './drawTrails';
import { layOut } from './layout';

/** Draws a frame from the bottom up. */
export function paint(
  surface: TopDownSurface,
  { recording, scene, display, grid, selected }: FrameContent,
  overlays: Overlay[],
): RenderedFrame {
  const shown = (layer: LayerName) => !display.hidden.includes(layer);
  const layout = layOut(scene, surface, display, selected);
  const figures = layout.figures.filter(({ drawnAs, x, y }) => drawnAs === 'symbol' && surface.shows(x, y));
  const selection = selected && layout.figures.find((figure) => figure.actor === selected);

  surface.context.clearRect(0, 0, surface.width, surface.height);
  for (const overlay of overlays) if (overlay.beneath) overlay.draw(surface, scene);
  if (shown('grid')) drawGrid(surface, grid);
  if (shown('trails')) {
    drawTrails(surface, recording.tracks.value, scene.ms, figures, layout);
    if (selection) drawSelectedTrail(surface, recording.tracks.value, scene.ms, selection.actor);
  }
  drawFallen(surface, figures, layout.small);
  if (shown('fire')) drawFire(surface, recording, scene, display);
  const symbols = drawLiving(surface, scene, figures, layout, shown('turrets'));
  if (selection) drawSelection(surface, selection, layout.small);
  for (const overlay of overlays) if (!overlay.beneath) overlay.draw(surface, scene);
  const named = surface.labels.filter(({ rank }) => rank === RANK.selected);
  labelForces(
    surface,
    scene,
    figures.filter(({ x, y }) => !named.some((label) => label.x === x && label.y === y)),
    layout,
    display.labels,
  );
  const labels = drawLabels(surface, symbols);
  if (shown('grid')) drawGridLabels(surface, grid);
  return { scene, figures: layout.figures, squads: layout.squads, labels };
}

function drawLabels(surface: TopDownSurface, symbols: Circle[]): PlacedLabel[] {
  const { width, height, sprites } = surface;
  const area = {
    width,
    height,
    lineHeight: LABEL_HEIGHT - 2,
    measure: ({ text, font }: Label) => sprites.labelWidth(text, font),
  };
  const placed = placeLabels(surface.labels, symbols, area);
  for (const { label, x, y } of placed) surface.stamp(sprites.label(label.text, label.colour, label.font), x, y);
  return placed;
}
