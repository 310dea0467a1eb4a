import { type Place, type Spot, spotAt } from '../mission/grid';
import type { Actor } from '../mission/scene';
import type { Position } from '../recording/types';
import type { Rect } from './clearArea';
import type { Circle, Label } from './labels';
import type { Sprite, Sprites } from './Sprites';

export const RADIANS = Math.PI / 180;

/** CSS pixels from the top left corner. */
export type Pixel = [x: number, y: number];

/** Takes the forces where they are shown as solid shapes, and not as symbols. */
export interface Solids {
  /** Half of its size on screen. */
  radiusOf(actor: Actor): number;
  add(actor: Actor, opacity: number): void;
}

/** One frame's 2D canvas, in CSS pixels. The renderer says where a place in the world lies on it. */
export abstract class Surface {
  readonly palette;
  /** Gathered from every layer and placed last. */
  readonly labels: Label[] = [];
  /** What labels keep off, besides the forces. */
  readonly obstacles: Circle[] = [];
  /** What hides any words put under it: the page's buttons and panels, and text that someone has drawn. */
  readonly covers: Rect[] = [];
  readonly solids?: Solids;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly sprites: Sprites,
    readonly width: number,
    readonly height: number,
    /** In the middle of the view. */
    readonly metresPerPixel: number,
  ) {
    this.palette = sprites.palette;
    this.resetTransform();
  }

  /** A place without a height is on the ground. */
  abstract project(place: Place | Spot): Pixel;

  /** The pixel of a position as packages store it, in centimetres. */
  pixel(position: Position): Pixel {
    return this.project(spotAt(position));
  }

  /** Whether no hill hides a place on the ground. */
  reveals(_place: Place): boolean {
    return true;
  }

  /** Metres a pixel at a place. */
  scaleAt(_place: Place | Spot): number {
    return this.metresPerPixel;
  }

  shows(x: number, y: number, margin = 20): boolean {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** Copies a sprite onto whole device pixels, which keeps it sharp and is far cheaper without a GPU. */
  stamp({ image, width, height }: Sprite, x: number, y: number): void {
    const ratio = this.sprites.pixelRatio;
    const left = Math.round((x - width / 2) * ratio) / ratio;
    const top = Math.round((y - height / 2) * ratio) / ratio;
    this.context.drawImage(image, left, top, width, height);
  }

  stampTurned({ image, width, height }: Sprite, x: number, y: number, bearing: number, scale: number): void {
    const ratio = this.sprites.pixelRatio;
    const cos = Math.cos(bearing * RADIANS) * scale * ratio;
    const sin = Math.sin(bearing * RADIANS) * scale * ratio;
    this.context.setTransform(cos, sin, -sin, cos, x * ratio, y * ratio);
    this.context.drawImage(image, -width / 2, -height / 2, width, height);
    this.resetTransform();
  }

  /** Strokes the current path. */
  stroke(colour: string, width: number, alpha = 1): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.globalAlpha = alpha;
    this.context.stroke();
    this.context.globalAlpha = 1;
  }

  /** Fills the current path. */
  fill(style: string | CanvasPattern | CanvasGradient, alpha = 1): void {
    this.context.fillStyle = style;
    this.context.globalAlpha = alpha;
    this.context.fill();
    this.context.globalAlpha = 1;
  }

  /** Fades all that has been drawn to this share of its strength, and drops its labels. */
  fade(share: number): void {
    this.labels.length = 0;
    this.context.globalCompositeOperation = 'destination-in';
    this.context.fillStyle = `rgb(0 0 0 / ${share})`;
    this.context.fillRect(0, 0, this.width, this.height);
    this.context.globalCompositeOperation = 'source-over';
  }

  /** A cloud of smoke. Its radius is in pixels. */
  cloud(x: number, y: number, radius: number, colour: string): void {
    const cloud = this.context.createRadialGradient(x, y, radius / 2, x, y, radius);
    cloud.addColorStop(0, colour);
    cloud.addColorStop(1, `${colour}30`);
    this.circle(x, y, radius);
    this.fill(cloud, 0.6);
  }

  /** Starts a path with a circle. */
  circle(x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  }

  /** Starts a path with a line. */
  line(fromX: number, fromY: number, toX: number, toY: number): void {
    this.context.beginPath();
    this.context.moveTo(fromX, fromY);
    this.context.lineTo(toX, toY);
  }

  private resetTransform(): void {
    this.context.setTransform(this.sprites.pixelRatio, 0, 0, this.sprites.pixelRatio, 0, 0);
  }
}
