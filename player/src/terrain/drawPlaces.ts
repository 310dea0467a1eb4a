import { type Label, placeLabels, shortened } from '../map/labels';
import type { Sheet } from '../map/Sheet';
import type { PlaceName } from './api';

/** In order of their claim to room, each with the metres a pixel beyond which it is left out. */
const KINDS = [
  { kind: 'city', font: '700 15px', upTo: 200 },
  { kind: 'town', font: '700 14px', upTo: 60 },
  { kind: 'village', font: '600 12.5px', upTo: 30 },
  { kind: 'water', font: 'italic 12px', upTo: 16 },
  { kind: 'hill', font: 'italic 12px', upTo: 12 },
  { kind: 'local', font: '12px', upTo: 12 },
];

const PEAK_RADIUS = 3;

export function drawPlaces(sheet: Sheet, places: PlaceName[]): void {
  const { pen, palette, width, height } = sheet;
  const fonts = new Map<string, string>();
  const labels: Label[] = [];
  for (const { name, kind, east, north } of places) {
    const rank = (KINDS.findIndex((other) => other.kind === kind) + KINDS.length) % KINDS.length;
    const [x, y] = [sheet.x(east), sheet.y(north)];
    if (sheet.metresPerPixel > KINDS[rank].upTo || !sheet.shows(x, y, 0)) continue;
    const text = shortened(name);
    fonts.set(text, `${KINDS[rank].font} Inter, system-ui, sans-serif`);
    const colour = kind === 'water' ? palette.waterText : palette.placeText;
    labels.push({ text, x, y, rank, colour, radius: kind === 'hill' ? PEAK_RADIUS : 0 });
  }
  const measure = (text: string) => {
    pen.font = fonts.get(text) as string;
    return pen.measureText(text).width + 4;
  };
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineWidth: 3.5 });
  pen.strokeStyle = `${palette.ground}c0`;
  for (const { label, x, y } of placeLabels(labels, [], { width, height, lineHeight: 18, measure })) {
    pen.font = fonts.get(label.text) as string;
    pen.fillStyle = label.colour;
    pen.strokeText(label.text, x, y);
    pen.fillText(label.text, x, y);
    if (label.radius > 0) pen.fill(new Path2D(`M${label.x} ${label.y - 4}l4 7h-8z`));
  }
}
