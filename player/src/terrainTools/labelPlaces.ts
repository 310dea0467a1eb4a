import { RANK, shortened } from '../rendering/labels';
import type { Surface } from '../rendering/Surface';
import type { PlaceName } from '../site/maps';

/** In order of their claim to room, each with the metres a pixel beyond which it is left out. */
const KINDS = [
  { kind: 'city', font: '700 14px', upTo: 200 },
  { kind: 'town', font: '700 13px', upTo: 60 },
  { kind: 'village', font: '600 12px', upTo: 30 },
  { kind: 'water', font: 'italic 12px', upTo: 16 },
  { kind: 'hill', font: 'italic 12px', upTo: 12 },
  { kind: 'local', font: '12px', upTo: 12 },
];

const PEAK_RADIUS = 3;
/** In perspective, distant places crowd along the horizon. */
const CROWDING = 3;

/** Places compete for room with the forces' labels, so that neither covers the other. */
export function labelPlaces(surface: Surface, places: PlaceName[]): void {
  const { context, palette } = surface;
  // A mission often marks an objective with its place's name.
  const marked = new Set(surface.labels.map(({ text }) => text));
  for (const { name, kind, east, north } of places) {
    const [x, y] = surface.project({ east, north });
    if (!surface.shows(x, y, 0) || marked.has(name)) continue;
    const order = (KINDS.findIndex((other) => other.kind === kind) + KINDS.length) % KINDS.length;
    const { font, upTo } = KINDS[order];
    const scale = surface.scaleAt({ east, north }) * (surface.solids ? CROWDING : 1);
    if (scale > upTo || !surface.reveals({ east, north })) continue;
    const colour = kind === 'water' ? palette.waterText : palette.placeText;
    const radius = kind === 'hill' ? PEAK_RADIUS : 0;
    surface.labels.push({ text: shortened(name), x, y, rank: RANK.place + order / KINDS.length, colour, font, radius });
    if (radius > 0) {
      context.fillStyle = colour;
      context.fill(new Path2D(`M${x} ${y - 4}l4 7h-8z`));
    }
  }
}
