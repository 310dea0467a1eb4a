import type { Place } from '../mission/grid';
import type { Sprite } from '../rendering/Sprites';
import type { Surface } from '../rendering/Surface';
import { TopDownSurface } from '../rendering/TopDownSurface';

type Upright = (screen: Surface, x: number, y: number, scale: number) => void;

/** The picture that is laid over the ground. Its symbols, smoke and words are kept back, to stand upright on the screen. */
export class GroundSurface extends TopDownSurface {
  private readonly uprights: { place: Place; opacity: number; draw: Upright }[] = [];

  override stamp(sprite: Sprite, x: number, y: number): void {
    this.keep(x, y, (screen, atX, atY) => screen.stamp(sprite, atX, atY));
  }

  override stampTurned(sprite: Sprite, x: number, y: number, bearing: number, scale: number): void {
    // One that points somewhere does so only while it lies on the ground.
    if (bearing !== 0) super.stampTurned(sprite, x, y, bearing, scale);
    else this.keep(x, y, (screen, atX, atY) => screen.stampTurned(sprite, atX, atY, 0, scale));
  }

  override cloud(x: number, y: number, radius: number, colour: string): void {
    this.keep(x, y, (screen, atX, atY, scale) =>
      screen.cloud(atX, atY, (radius * this.metresPerPixel) / scale, colour),
    );
  }

  /** Draws what was kept back, unless a hill hides it. */
  standUp(screen: Surface): void {
    for (const { place, opacity, draw } of this.uprights) {
      const [x, y] = screen.project(place);
      if (!screen.shows(x, y, 200) || !screen.reveals(place)) continue;
      screen.context.globalAlpha = opacity;
      draw(screen, x, y, screen.scaleAt(place));
    }
    screen.context.globalAlpha = 1;
    for (const label of this.labels) {
      const place = this.placeOf(label.x, label.y);
      const [x, y] = screen.project(place);
      if (screen.shows(x, y) && screen.reveals(place)) screen.labels.push({ ...label, x, y });
    }
  }

  private keep(x: number, y: number, draw: Upright): void {
    this.uprights.push({ place: this.placeOf(x, y), opacity: this.context.globalAlpha, draw });
  }

  private placeOf(x: number, y: number): Place {
    return { east: this.west + x * this.metresPerPixel, north: this.north - y * this.metresPerPixel };
  }
}
