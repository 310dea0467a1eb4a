import type { Place } from '../mission/grid';
import type { Camera } from '../rendering/framing';
import { type Sheet, Tiles } from '../rendering/Tiles';
import { hasTiles, type MapInfo } from '../site/maps';
import { Drape } from './Drape';

const PIXELS = 1536;
/** The middle picture covers this many times the side of the nearest. */
const WIDENING = 4;

/** The base map in its own colours, as three pictures: all of it, the ground round about, and the nearest ground. */
export class MapDrapes {
  readonly drapes = [1024, PIXELS, PIXELS].map((pixels) => new Drape(pixels));
  private map: MapInfo | undefined;
  private tiles: Tiles | undefined;
  private readonly unfinished = new Map<Drape, Sheet>();
  /** To draw is what sends for tiles, and on this it costs nothing. */
  private readonly scrap = new Drape(1).context;

  constructor(private readonly onArrival: () => void) {}

  get isLoading(): boolean {
    return this.tiles?.isLoading ?? false;
  }

  /** `middleFor` places a picture of so many metres a side. In a hurry, tiles that have come meanwhile are left out. */
  update(map: MapInfo | undefined, scale: number, middleFor: (metres: number) => Place, hurried = false): void {
    const { drapes, unfinished } = this;
    if (map !== this.map) {
      this.map = map;
      this.tiles = map && hasTiles(map) ? new Tiles(map, undefined, () => this.takeTile(), 1) : undefined;
      unfinished.clear();
      for (const drape of drapes) {
        drape.begin();
        drape.camera = undefined;
      }
    }
    const { tiles } = this;
    if (!map || !tiles) return;
    const [west, south, east, north] = map.bounds;
    const whole = 1.4 * Math.max(east - west, north - south);
    const finest = Math.max(scale, map.pyramid.metresPerPixel / 2 ** map.pyramid.maxZoom, 0.25);
    for (const [level, drape] of drapes.entries()) {
      const side = level === 0 ? whole : Math.min(whole, PIXELS * finest * (level === 1 ? WIDENING : 1));
      const middle = side === whole ? { east: (west + east) / 2, north: (south + north) / 2 } : middleFor(side);
      if (!drape.layAt(middle, side / drape.pixels) && (hurried || !unfinished.has(drape))) continue;
      const { east: x, north: y, metresPerPixel } = drape.camera as Camera;
      const [width, height] = [drape.pixels, drape.pixels];
      const sheet = { context: drape.begin(), west: x - side / 2, north: y + side / 2, metresPerPixel, width, height };
      tiles.draw(sheet);
      if (tiles.isLoading) unfinished.set(drape, sheet);
      else unfinished.delete(drape);
    }
  }

  private takeTile(): void {
    for (const sheet of this.unfinished.values()) this.tiles?.draw({ ...sheet, context: this.scrap });
    this.onArrival();
  }

  dispose(): void {
    this.unfinished.clear();
    for (const drape of this.drapes) drape.dispose();
  }
}
