import { t } from '../../messages/t';
import type { Surface } from '../../rendering/Surface';
import type { BattleMap, Debrief } from '../types';
import { factionOf } from '../wording';
import { Curve } from './Curve';
import { drawArrow } from './drawArrow';
import { drawGround } from './heldGround';
import type { Plates } from './Plates';
import { drawCross } from './symbols';

const LINE_PIXELS = 20;
const PADDING = 8;
/** On a smaller map, the key would cover what it explains. */
const SMALLEST = { width: 640, height: 360 };

interface Entry {
  words: string;
  width: number;
  draw(x: number, y: number): void;
}

/** Explains the symbols that this map has, along its foot, so that a picture of it can stand alone. */
export function drawKey(
  surface: Surface,
  plates: Plates,
  debrief: Debrief,
  { arrows, positions, losses }: BattleMap,
): void {
  if (surface.width < SMALLEST.width || surface.height < SMALLEST.height) return;
  const { context, palette, sprites } = surface;
  const ink = palette.faintText;
  const forces = [...new Set([...arrows, ...positions, ...losses].map(({ force }) => force))].sort((a, b) => a - b);
  const entries: Entry[] = [
    ...forces.map((force) => ({
      words: factionOf(debrief, force).name.slice(0, 24),
      width: 10,
      draw(x: number, y: number) {
        surface.circle(x + 5, y, 5);
        surface.fill(palette.legible(factionOf(debrief, force).colour));
      },
    })),
    ...[...new Set(arrows.map(({ kind }) => (kind === 'parachute' ? 'helicopter' : kind)))].map((kind) => ({
      words: t(`battleMap.key.${kind}`),
      width: 40,
      draw: (x: number, y: number) =>
        drawArrow(
          surface,
          new Curve([
            [x, y],
            [x + 40, y],
          ]),
          kind,
          5,
          ink,
        ),
    })),
    ...[...new Set(positions.map(({ fell }) => fell))].sort().map((fell) => ({
      words: t(fell ? 'battleMap.fell' : 'battleMap.held'),
      width: 16,
      draw: (x: number, y: number) => drawGround(surface, { circles: [{ x: x + 8, y, radius: 7.6 }], fell }, ink),
    })),
    ...losses.slice(0, 1).map(() => ({
      words: t('battleMap.deaths'),
      width: 10,
      draw: (x: number, y: number) => drawCross(surface, x + 5, y, 4, ink),
    })),
  ];
  const widthOf = ({ words, width }: Entry) => width + 3 + sprites.labelWidth(words) + PADDING;
  const width = entries.reduce((sum, entry) => sum + widthOf(entry), PADDING);
  if (entries.length === 0 || width > surface.width - 200) return;

  const [left, y] = [Math.round((surface.width - width) / 2), surface.height - LINE_PIXELS - 4];
  context.beginPath();
  context.roundRect(left, y - 14, width, 28, 7);
  surface.fill(palette.ground, 0.94);
  plates.keepOffBar(left + width / 2, y - 4, width / 2);
  let x = left + PADDING;
  for (const entry of entries) {
    entry.draw(x, y);
    const label = sprites.label(entry.words, palette.text);
    surface.stamp(label, x + entry.width + 3 + label.width / 2, y);
    x += widthOf(entry);
  }
}
