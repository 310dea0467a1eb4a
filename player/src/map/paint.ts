import type { LayerName } from '../rendering/display';
import { type Circle, type Label, type PlacedLabel, placeLabels, RANK } from '../rendering/labels';
import type { Overlay } from '../rendering/overlay';
import type { EntitySymbol, FrameContent, RenderedFrame } from '../rendering/Renderer';
import { LABEL_HEIGHT } from '../rendering/Sprites';
import type { Surface } from '../rendering/Surface';
import type { TopDownSurface } from '../rendering/TopDownSurface';
import { drawFire } from './drawFire';
import { drawFallen, drawLiving, drawSelection, labelForces } from './drawForces';
import { drawGrid, drawGridLabels } from './drawGrid';
import { drawSelectedTrail, drawTrails } from './drawTrails';
import { type Layout, layOut, selectedSquadsOf } from './layout';

const DIMMED = 0.2;

/** Draws a frame of the flat map from the bottom up. */
export function paint(surface: TopDownSurface, content: FrameContent, overlays: Overlay[]): RenderedFrame {
  surface.context.clearRect(0, 0, surface.width, surface.height);
  paintGround(surface, content, overlays);
  const frame = paintAction(surface, content, overlays);
  if (!content.display.hidden.includes('grid')) drawGridLabels(surface, content.grid);
  return frame;
}

/** What lies on the ground. */
export function paintGround(surface: TopDownSurface, { scene, display, grid }: FrameContent, overlays: Overlay[]) {
  for (const overlay of overlays) if (overlay.beneath) overlay.draw(surface, scene);
  if (!display.hidden.includes('grid')) drawGrid(surface, grid);
}

/** The forces, all that goes over them, and the labels. */
export function paintAction(
  surface: Surface,
  { recording, scene, display, selected }: FrameContent,
  overlays: Overlay[],
): RenderedFrame {
  const shown = (layer: LayerName) => !display.hidden.includes(layer);
  const layout = layOut(scene, surface, display, selected);
  const inView = ({ figures }: Layout) =>
    figures.filter(({ drawnAs, x, y }) => drawnAs === 'symbol' && surface.shows(x, y));
  const selection = selected && layout.figures.find((figure) => figure.actor === selected);

  function drawForces(part: Layout, figures: EntitySymbol[], only?: Set<number>): Circle[] {
    if (shown('trails')) drawTrails(surface, recording.tracks.value, scene, figures, part);
    drawFallen(surface, figures, part.small);
    if (shown('fire')) drawFire(surface, recording, scene, display, only);
    return drawLiving(surface, scene, figures, part, shown('turrets'));
  }

  const dims = overlays.some((overlay) => overlay.dims);
  const front = dims ? selectedSquadsOf(layout, scene, display) : layout;
  const figures = inView(front);
  if (dims) {
    drawForces(layout, inView(layout));
    surface.fade(DIMMED);
    for (const overlay of overlays) if (overlay.dims) overlay.draw(surface, scene);
  }
  if (selection && shown('trails')) drawSelectedTrail(surface, recording.tracks.value, scene.ms, selection.actor);
  const symbols = drawForces(
    front,
    figures,
    dims ? new Set(front.figures.map(({ actor }) => actor.identity.id)) : undefined,
  );
  if (selection) drawSelection(surface, selection, layout.small);
  for (const overlay of overlays) if (!overlay.beneath && !overlay.dims) overlay.draw(surface, scene);
  const named = surface.labels.filter(({ rank }) => rank === RANK.selected);
  labelForces(
    surface,
    scene,
    figures.filter(({ x, y }) => !named.some((label) => label.x === x && label.y === y)),
    front,
    display.labels,
  );
  const labels = drawLabels(surface, [...symbols, ...surface.obstacles]);
  return { scene, figures: layout.figures, squads: layout.squads, labels };
}

function drawLabels(surface: Surface, symbols: Circle[]): PlacedLabel[] {
  const { width, height, covers, sprites } = surface;
  const area = {
    width,
    height,
    covers,
    lineHeight: LABEL_HEIGHT - 2,
    measure: ({ text, font }: Label) => sprites.labelWidth(text, font),
  };
  const placed = placeLabels(surface.labels, symbols, area);
  for (const { label, x, y } of placed) surface.stamp(sprites.label(label.text, label.colour, label.font), x, y);
  return placed;
}
