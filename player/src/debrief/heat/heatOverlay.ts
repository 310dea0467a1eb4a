import type { Overlay } from '../../rendering/overlay';
import type { HeatLayer } from '../types';
import { density, type SampleGrid } from './density';

/** From least to most. It runs in lightness as well as hue, and shows on dark and light ground. */
export const RAMP = ['#6a3fd000', '#7b3fd070', '#d6408aa8', '#f5803ccc', '#ffe066e6'];
const PIXELS_A_SAMPLE = 5;
/** A few squares hold most of the time and fire. On a straight scale nothing else would show. */
const CONTRAST = { deaths: 0.6, fire: 0.4, presence: 0.3 };

/** Draws layers of one measure under the forces. The picture is made again only when the camera has moved. */
export function heatOverlay(layers: HeatLayer[]): Overlay {
  const colours = rampColours();
  let made: { key: string; image: OffscreenCanvas } | undefined;
  return {
    beneath: true,
    draw({ context, west, north, width, height, metresPerPixel }) {
      const [columns, rows] = [width, height].map((pixels) => Math.max(1, Math.ceil(pixels / PIXELS_A_SAMPLE)));
      const field = { west, north, columns, rows, metres: metresPerPixel * PIXELS_A_SAMPLE };
      const key = JSON.stringify(field);
      if (made?.key !== key) made = { key, image: picture(layers, field, colours) };
      context.drawImage(made.image, 0, 0, columns * PIXELS_A_SAMPLE, rows * PIXELS_A_SAMPLE);
    },
  };
}

function picture(layers: HeatLayer[], field: SampleGrid, colours: Uint32Array): OffscreenCanvas {
  const sums = density(layers, field);
  // Never below the greatest square anywhere, so that a quiet corner does not glow for being alone on screen.
  const most = sums.reduce((a, b) => Math.max(a, b), Math.max(...layers.map(({ max }) => max)));
  const contrast = CONTRAST[layers[0].measure];
  const image = new ImageData(field.columns, field.rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < sums.length; at++) {
    if (sums[at] > 0) pixels[at] = colours[Math.floor(255 * (sums[at] / most) ** contrast)];
  }
  const canvas = new OffscreenCanvas(field.columns, field.rows);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

function rampColours(): Uint32Array {
  const context = new OffscreenCanvas(256, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const gradient = context.createLinearGradient(0, 0, 256, 0);
  for (const [index, colour] of RAMP.entries()) gradient.addColorStop(index / (RAMP.length - 1), colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 256, 1);
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
}
