import type { Position } from '../archive/types';
import type { Label } from './labels';
import type { Sprite, Sprites } from './Sprites';

/** Which ground is on screen. */
export interface Camera {
  east: number;
  north: number;
  metresPerPixel: number;
}

export const RADIANS = Math.PI / 180;

/** One frame's canvas, in CSS pixels, with the way from metres onto it. */
export class Sheet {
  readonly palette;
  readonly metresPerPixel: number;
  /** The ground at the top left corner. */
  readonly west: number;
  readonly north: number;
  /** Gathered from every layer and placed last. */
  readonly labels: Label[] = [];

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly sprites: Sprites,
    readonly width: number,
    readonly height: number,
    camera: Camera,
  ) {
    this.palette = sprites.palette;
    this.metresPerPixel = camera.metresPerPixel;
    this.west = camera.east - (width / 2) * camera.metresPerPixel;
    this.north = camera.north + (height / 2) * camera.metresPerPixel;
    this.resetTransform();
  }

  x(east: number): number {
    return (east - this.west) / this.metresPerPixel;
  }

  y(north: number): number {
    return (this.north - north) / this.metresPerPixel;
  }

  /** The pixel of a position as packages store it, in centimetres. */
  pixel([east, north]: Position): [number, number] {
    return [this.x(east / 100), this.y(north / 100)];
  }

  shows(x: number, y: number, margin = 20): boolean {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** Copies a sprite onto whole device pixels, which keeps it sharp and is far cheaper without a GPU. */
  stamp({ image, width, height }: Sprite, x: number, y: number): void {
    const ratio = this.sprites.pixelRatio;
    const left = Math.round((x - width / 2) * ratio) / ratio;
    const top = Math.round((y - height / 2) * ratio) / ratio;
    this.pen.drawImage(image, left, top, width, height);
  }

  stampTurned({ image, width, height }: Sprite, x: number, y: number, bearing: number, scale: number): void {
    const ratio = this.sprites.pixelRatio;
    const cos = Math.cos(bearing * RADIANS) * scale * ratio;
    const sin = Math.sin(bearing * RADIANS) * scale * ratio;
    this.pen.setTransform(cos, sin, -sin, cos, x * ratio, y * ratio);
    this.pen.drawImage(image, -width / 2, -height / 2, width, height);
    this.resetTransform();
  }

  /** Strokes the current path. */
  stroke(colour: string, width: number, alpha = 1): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.globalAlpha = alpha;
    this.pen.stroke();
    this.pen.globalAlpha = 1;
  }

  /** Fills the current path. */
  fill(style: string | CanvasPattern, alpha = 1): void {
    this.pen.fillStyle = style;
    this.pen.globalAlpha = alpha;
    this.pen.fill();
    this.pen.globalAlpha = 1;
  }

  /** Starts a path with a circle. */
  circle(x: number, y: number, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  }

  /** Starts a path with a line. */
  line(fromX: number, fromY: number, toX: number, toY: number): void {
    this.pen.beginPath();
    this.pen.moveTo(fromX, fromY);
    this.pen.lineTo(toX, toY);
  }

  private resetTransform(): void {
    this.pen.setTransform(this.sprites.pixelRatio, 0, 0, this.sprites.pixelRatio, 0, 0);
  }
}
