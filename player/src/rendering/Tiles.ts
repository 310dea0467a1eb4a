import { clamp } from '../mission/clamp';
import { type MapInfo, mapUrl } from '../site/maps';
import type { Theme } from '../ui/theme';
import { sampleOf, type Toning, toned, toningFor } from './toning';

const KEPT = 300;
const AT_ONCE = 4;
const COARSE_STEPS = 2;
const RETRY_MS = 15_000;

/** A canvas that shows a rectangle of ground, in CSS pixels. */
export interface Sheet {
  context: CanvasRenderingContext2D;
  west: number;
  north: number;
  metresPerPixel: number;
  width: number;
  height: number;
}

type Picture = HTMLImageElement | ImageBitmap;

interface Tile {
  image?: Picture;
  failedAt?: number;
}

/** One look of one base map: fetches the tiles in view, and draws coarser ones in place of those that it lacks. */
export class Tiles {
  private readonly tiles = new Map<string, Tile>();
  private loading = 0;

  private readonly query: string;
  /** Image pixels to a CSS pixel at which a tile is meant to be seen, beyond those that its size states. */
  private readonly density: number;
  private readonly tone?: (image: HTMLImageElement) => Promise<Picture>;

  constructor(
    private readonly map: MapInfo,
    /** Without one, it has its own colours. */
    look: Theme | undefined,
    private readonly onArrival: () => void,
    pixelRatio = devicePixelRatio,
  ) {
    const drawn = map.kind === 'survey';
    const sharp = pixelRatio >= 1.5;
    this.query = drawn ? `${look === 'dark' ? '&theme=dark' : ''}${sharp ? '&scale=2' : ''}` : '';
    this.density = !drawn && sharp ? 2 : 1;
    this.tone = drawn || !look ? undefined : toner(map, look);
  }

  /** Whether a tile is on its way. */
  get isLoading(): boolean {
    return this.loading > 0;
  }

  draw(surface: Sheet): void {
    const { pyramid, bounds } = this.map;
    const exact = Math.log2((pyramid.metresPerPixel * this.density) / surface.metresPerPixel);
    const zoom = clamp(Math.round(exact + 0.1), 0, pyramid.maxZoom);
    const side = (pyramid.tileSize * pyramid.metresPerPixel) / 2 ** zoom;
    const ratio = surface.context.getTransform().a;
    const across = (east: number) => (east - surface.west) / surface.metresPerPixel;
    const down = (north: number) => (surface.north - north) / surface.metresPerPixel;
    // On whole device pixels, or seams would show.
    const snap = (pixel: number) => Math.round(pixel * ratio) / ratio;
    const left = (x: number) => snap(across(pyramid.west + x * side));
    const top = (y: number) => snap(down(pyramid.north - y * side));
    const [west, south, east, north] = [
      Math.max(bounds[0], surface.west),
      Math.max(bounds[1], surface.north - surface.height * surface.metresPerPixel),
      Math.min(bounds[2], surface.west + surface.width * surface.metresPerPixel),
      Math.min(bounds[3], surface.north),
    ];
    if (west >= east || south >= north) return;

    const cells: { x: number; y: number; offCentre: number }[] = [];
    for (let y = Math.floor((pyramid.north - north) / side); y * side < pyramid.north - south; y++) {
      for (let x = Math.floor((west - pyramid.west) / side); x * side < east - pyramid.west; x++) {
        cells.push({
          x,
          y,
          offCentre: Math.hypot(left(x + 0.5) - surface.width / 2, top(y + 0.5) - surface.height / 2),
        });
      }
    }

    // A few coarse tiles come first, so that there is a map at once.
    for (const { x, y } of zoom >= COARSE_STEPS ? cells : [])
      this.finest(zoom - COARSE_STEPS, x >> COARSE_STEPS, y >> COARSE_STEPS);

    const { context } = surface;
    context.save();
    context.beginPath();
    context.rect(across(west), down(north), across(east) - across(west), down(south) - down(north));
    context.clip();
    for (const { x, y } of cells.sort((a, b) => a.offCentre - b.offCentre)) {
      const found = this.finest(zoom, x, y);
      if (!found) continue;
      const { image, share } = found;
      const part = image.width / share;
      const onto = [left(x), top(y), left(x + 1) - left(x), top(y + 1) - top(y)] as const;
      context.drawImage(image, (x % share) * part, (y % share) * part, part, part, ...onto);
    }
    context.restore();
  }

  /** Sends for the finest tile over this one that has not failed, and gives the finest that has arrived. */
  private finest(zoom: number, x: number, y: number): { image: Picture; share: number } | undefined {
    let wanted = true;
    for (let up = 0; up <= zoom; up++) {
      const path = `/tiles/${zoom - up}/${x >> up}/${y >> up}`;
      const tile = this.tiles.get(path);
      if (tile?.image) {
        this.tiles.delete(path);
        this.tiles.set(path, tile);
        return { image: tile.image, share: 2 ** up };
      }
      if (wanted && (!tile || (tile.failedAt !== undefined && performance.now() - tile.failedAt > RETRY_MS)))
        this.load(path);
      wanted &&= tile?.failedAt !== undefined;
    }
    return undefined;
  }

  /** Few at once, so that the recording's chunks get through and a pan leaves no queue behind it. */
  private load(path: string): void {
    if (this.loading >= AT_ONCE) return;
    this.loading++;
    const tile: Tile = {};
    this.tiles.set(path, tile);
    if (this.tiles.size > KEPT) this.tiles.delete(this.tiles.keys().next().value as string);
    loadImage(mapUrl(this.map, path, this.query))
      .then<Picture>((image) => this.tone?.(image) ?? image)
      .then(
        (image) => Object.assign(tile, { image }),
        () => Object.assign(tile, { failedAt: performance.now() }),
      )
      .finally(() => {
        this.loading--;
        this.onArrival();
      });
  }
}

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** Tones all of a map's tiles alike, judging by its coarsest one, or by the first to arrive if it lacks that. */
function toner(map: MapInfo, look: Theme): (image: HTMLImageElement) => Promise<ImageBitmap> {
  const whole = loadImage(mapUrl(map, '/tiles/0/0/0')).catch(() => undefined);
  let toning: Toning | undefined;
  return async (image) => {
    const sample = (await whole) ?? image;
    toning ??= toningFor(sampleOf(sample), look);
    return toned(image, toning, look);
  };
}
