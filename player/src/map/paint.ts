import type { Marker } from '../archive/types';
import { isProjectile } from '../mission/MarkerHistory';
import type { Recording } from '../mission/Recording';
import type { Actor, Scene } from '../mission/scene';
import { drawFire } from './drawFire';
import { drawFallen, drawLiving, drawSelection, labelForces } from './drawForces';
import { drawMarkers } from './drawMarkers';
import { drawSelectedTrail, drawTrails } from './drawTrails';
import { drawGrid, drawGridLabels, type GridSystem } from './grid';
import { type Label, type PlacedLabel, placeLabels, RANK, type Spot } from './labels';
import { type Display, type LayerName, showsFaction } from './layers';
import { type Layout, layOut } from './layout';
import type { Overlay } from './overlay';
import type { Sheet } from './Sheet';
import { LABEL_HEIGHT } from './Sprites';

/** Everything that decides a frame, apart from the camera. */
export interface Picture {
  recording: Recording;
  scene: Scene;
  display: Display;
  selected?: Actor;
}

/** What a frame came out as. */
export interface Painted {
  scene: Scene;
  layout: Layout;
  markers: Marker[];
  labels: PlacedLabel[];
}

/** Draws a frame from the bottom up. */
export function paint(
  sheet: Sheet,
  { recording, scene, display, selected }: Picture,
  overlays: Overlay[],
  grid: GridSystem,
): Painted {
  const shown = (layer: LayerName) => !display.hidden.includes(layer);
  const layout = layOut(scene, sheet, display, selected);
  const figures = layout.figures.filter(({ drawnAs, x, y }) => drawnAs === 'symbol' && sheet.shows(x, y));
  const selection = selected && layout.figures.find((figure) => figure.actor === selected);
  const markers = recording.markers.value
    .at(scene.ms)
    .filter((marker) => marker.alpha !== 0 && shown(isProjectile(marker) ? 'fire' : 'markers'))
    .filter((marker) => showsFaction(display, recording.roster.value.faction(marker.faction)));

  sheet.pen.clearRect(0, 0, sheet.width, sheet.height);
  for (const overlay of overlays) if (overlay.beneath) overlay.draw(sheet, scene);
  if (shown('grid')) drawGrid(sheet, grid);
  drawMarkers(sheet, markers);
  if (shown('trails')) {
    drawTrails(sheet, recording.tracks.value, scene.ms, figures, layout);
    if (selection) drawSelectedTrail(sheet, recording.tracks.value, scene.ms, selection.actor);
  }
  drawFallen(sheet, figures, layout.small);
  if (shown('fire')) drawFire(sheet, recording, scene, display);
  const symbols = drawLiving(sheet, scene, figures, layout);
  if (selection) drawSelection(sheet, selection, layout.small);
  for (const overlay of overlays) if (!overlay.beneath) overlay.draw(sheet, scene);
  const named = sheet.labels.filter(({ rank }) => rank === RANK.selected);
  labelForces(
    sheet,
    scene,
    figures.filter(({ x, y }) => !named.some((label) => label.x === x && label.y === y)),
    layout,
    display.labels,
  );
  const labels = drawLabels(sheet, symbols);
  if (shown('grid')) drawGridLabels(sheet, grid);
  return { scene, layout, markers, labels };
}

function drawLabels(sheet: Sheet, symbols: Spot[]): PlacedLabel[] {
  const { width, height, sprites } = sheet;
  const area = {
    width,
    height,
    lineHeight: LABEL_HEIGHT - 2,
    measure: ({ text, font }: Label) => sprites.labelWidth(text, font),
  };
  const placed = placeLabels(sheet.labels, symbols, area);
  for (const { label, x, y } of placed) sheet.stamp(sprites.label(label.text, label.colour, label.font), x, y);
  return placed;
}
