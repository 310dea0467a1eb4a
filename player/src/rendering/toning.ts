import { clamp } from '../mission/clamp';
import type { Theme } from '../ui/theme';
import { brightness, channelsOf, PALETTES } from './palette';

/** Imagery is made to be looked at alone. This is how it is changed so that the forces stand out from it. */
export interface Toning {
  /** Whether light and dark change places. Dimmed paper would be as bright as the forces, and hide them. */
  inverted: boolean;
  /** The share of the theme's ground that is laid over it. */
  veil: number;
}

const SAMPLE_PIXELS = 48;
const PAPER = 0.75;
/** The forces' brightness is about a half, so most of the map must be well to one side of that. */
const BRIGHTEST_IN_THE_DARK = 0.27;
const DARKEST_IN_THE_LIGHT = 0.66;
const LEAST_VEIL = 0.15;
const MOST_VEIL = 0.65;

/** From a sample of the map's pixels, as red, green, blue and alpha in turn. */
export function toningFor(pixels: ArrayLike<number>, look: Theme): Toning {
  const levels: number[] = [];
  for (let at = 0; at < pixels.length; at += 4)
    if (pixels[at + 3] === 255) levels.push(brightness([pixels[at], pixels[at + 1], pixels[at + 2]]));
  levels.sort((a, b) => a - b);
  const level = (share: number) => levels[Math.floor(share * levels.length)] ?? 0.5;
  const ground = brightness(channelsOf(PALETTES[look].ground));
  const veil = (whole: number, needed: number) => clamp(needed / whole, LEAST_VEIL, MOST_VEIL);
  if (look === 'light') {
    const darkest = Math.min(level(0.15), DARKEST_IN_THE_LIGHT);
    return { inverted: false, veil: veil(ground - darkest, DARKEST_IN_THE_LIGHT - darkest) };
  }
  const inverted = level(0.5) > PAPER;
  const brightest = Math.max(inverted ? 1 - level(0.15) : level(0.85), BRIGHTEST_IN_THE_DARK);
  return { inverted, veil: veil(brightest - ground, brightest - BRIGHTEST_IN_THE_DARK) };
}

export function sampleOf(image: HTMLImageElement): Uint8ClampedArray {
  const context = new OffscreenCanvas(SAMPLE_PIXELS, SAMPLE_PIXELS).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS);
  return context.getImageData(0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS).data;
}

/** With blending, since Safari's canvas has no filters. */
export function toned(image: HTMLImageElement, { inverted, veil }: Toning, look: Theme): ImageBitmap {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  function lay(operation: GlobalCompositeOperation, alpha: number, colour?: string) {
    Object.assign(context, { globalCompositeOperation: operation, globalAlpha: alpha, fillStyle: colour });
    if (colour) context.fillRect(0, 0, canvas.width, canvas.height);
    else context.drawImage(image, 0, 0);
  }
  lay('source-over', 1);
  if (inverted) {
    lay('difference', 1, '#ffffff');
    // Water stays blue and woods green, but weaker, as they are on dark ground.
    lay('color', 0.8);
    lay('screen', 1, PALETTES[look].ground);
    lay('destination-in', 1);
  }
  lay('source-atop', veil, PALETTES[look].ground);
  return canvas.transferToImageBitmap();
}
