import type { Marker } from '../../recording/types';
import { RANK, shortened } from '../../rendering/labels';
import { RADIANS } from '../../rendering/Surface';
import type { TopDownSurface } from '../../rendering/TopDownSurface';
import { PLAN_DASHES } from '../notes/plan';

const RING_PIXELS = 7;
const RING_DASHES = [4, 3];

/** Only their outlines, in dashes, so that they differ from the markers of the moment that is shown. */
export function drawBriefing(surface: TopDownSurface, markers: Marker[]): void {
  const { context, metresPerPixel, palette } = surface;
  context.save();
  context.lineCap = 'butt';
  for (const marker of markers) {
    const { shape = 'icon', text, colour } = marker;
    const points = marker.points?.map((point) => surface.pixel(point)) ?? [];
    const [x, y] = points[points.length >> 1] ?? surface.pixel(marker.position);
    if (shape === 'icon' && !surface.shows(x, y)) continue;
    const [across, up] = [marker.width, marker.height].map((half = 0) => Math.abs(half) / 100 / metresPerPixel);
    context.save();
    context.beginPath();
    if (shape === 'line') for (const point of points) context.lineTo(...point);
    else if (shape === 'icon') surface.circle(x, y, RING_PIXELS);
    else {
      context.translate(x, y);
      context.rotate((marker.bearing ?? 0) * RADIANS);
      if (shape === 'ellipse') context.ellipse(0, 0, across, up, 0, 0, 2 * Math.PI);
      else context.rect(-across, -up, 2 * across, 2 * up);
    }
    context.restore();
    context.setLineDash(shape === 'icon' ? RING_DASHES : PLAN_DASHES);
    surface.stroke(palette.outline, 4, 0.6);
    surface.stroke(palette.legible(colour), 2);
    if (text && surface.shows(x, y))
      surface.labels.push({
        x,
        y,
        radius: RING_PIXELS,
        rank: RANK.area,
        text: shortened(text),
        colour: palette.legibleText(colour),
        font: 'italic 500 11px',
      });
  }
  context.restore();
}
