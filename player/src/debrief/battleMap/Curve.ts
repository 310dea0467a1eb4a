import type { Pixel } from '../../rendering/Surface';

/** Detail finer than this would only make an arrow shake. */
const FINEST_PIXELS = 14;
const ROUNDINGS = 3;

/** A smooth line on screen, from the first of some points to the last, that can be measured along. */
export class Curve {
  readonly length: number;
  private readonly points: Pixel[];
  private readonly distances = [0];

  constructor(pixels: Pixel[]) {
    const last = pixels[pixels.length - 1];
    let points = pixels.slice(0, 1);
    for (const pixel of pixels.slice(1, -1))
      if (apart(pixel, points[points.length - 1]) >= FINEST_PIXELS && apart(pixel, last) >= FINEST_PIXELS)
        points.push(pixel);
    points.push(last);
    // Chaikin's corner cutting.
    for (let round = 0; round < ROUNDINGS && points.length > 2; round++) {
      const cut = points
        .slice(1)
        .flatMap((to, index) => [0.25, 0.75].map((share) => between(points[index], to, share)));
      points = [points[0], ...cut.slice(1, -1), last];
    }
    this.points = points;
    for (let index = 1; index < points.length; index++)
      this.distances.push(this.distances[index - 1] + apart(points[index - 1], points[index]));
    this.length = this.distances[points.length - 1];
  }

  at(distance: number): Pixel {
    const { points, distances } = this;
    const next = distances.findIndex((reached) => reached > distance);
    if (next <= 0) return points[next === 0 ? 0 : points.length - 1];
    return between(
      points[next - 1],
      points[next],
      (distance - distances[next - 1]) / (distances[next] - distances[next - 1]),
    );
  }

  /** The way that it goes from one distance to another, one pixel long. */
  heading(from: number, to: number): Pixel {
    const [start, end] = [this.at(from), this.at(to)];
    const length = apart(start, end) || 1;
    return [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
  }
}

function apart([x, y]: Pixel, [otherX, otherY]: Pixel): number {
  return Math.hypot(otherX - x, otherY - y);
}

function between([x, y]: Pixel, [toX, toY]: Pixel, share: number): Pixel {
  return [x + (toX - x) * share, y + (toY - y) * share];
}
