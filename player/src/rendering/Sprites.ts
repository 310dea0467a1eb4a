import type { Faction } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import type { Life } from '../recording/Chunk';
import { CROSS, infantryGlyph, LYING, NATO_FRAMES, roleGlyph, SIDE_SHAPES, TURRET, vehicleShape } from './glyphs';
import type { Palette } from './palette';

/** A small picture, drawn once and copied each frame. Its size is in CSS pixels. */
export interface Sprite {
  /** A bitmap is copied much faster than a canvas, which might have changed since last time. */
  image: ImageBitmap;
  width: number;
  height: number;
}

type Context = OffscreenCanvasRenderingContext2D;

export const FONT = 'Inter, system-ui, "Segoe UI", Roboto, sans-serif';
export const LABEL_HEIGHT = 16;
const LABEL_FONT = '500 11px';
const MOST_SPRITES = 1500;
/** Three states, each in two sizes. A vehicle's variants come after them. */
const UNIT_VARIANTS = 6;
const GLYPH_COLOUR = '#ffffff';

/** The symbols and labels of one theme at one pixel density. */
export class Sprites {
  private readonly known = new Map<string, Sprite>();
  /** Looked up thousands of times a frame, which is too often to build a key. */
  private readonly byRole = new WeakMap<Faction, Map<string, Sprite[]>>();
  private readonly textWidths = new Map<string, number>();
  /** One for all sprites, since making a canvas costs more than drawing on it. */
  private readonly easel = new OffscreenCanvas(1, 1).getContext('2d') as Context;
  private readonly ruler = new OffscreenCanvas(1, 1).getContext('2d') as Context;

  constructor(
    readonly palette: Palette,
    readonly pixelRatio: number,
  ) {}

  unit(faction: Faction, role: string, life: Life, small: boolean): Sprite {
    const variants = this.variantsOf(faction, role);
    const variant = (life === 'alive' ? 0 : life === 'dead' ? 2 : 4) + (small ? 1 : 0);
    variants[variant] ??= this.drawUnit(faction, life === 'alive' && !small ? roleGlyph(role) : '', life, small);
    return variants[variant];
  }

  vehicle(faction: Faction, vehicleClass: string, wrecked: boolean, gunless: boolean): Sprite {
    const variants = this.variantsOf(faction, vehicleClass);
    const variant = UNIT_VARIANTS + (wrecked ? 1 : 0) + (gunless ? 2 : 0);
    variants[variant] ??= this.drawVehicle(faction, vehicleClass, wrecked, gunless);
    return variants[variant];
  }

  private drawVehicle(faction: Faction, vehicleClass: string, wrecked: boolean, gunless: boolean): Sprite {
    const { outline, wreck, legible, text } = this.palette;
    return this.sprite(`vehicle ${faction.colour} ${wrecked} ${gunless} ${vehicleClass}`, 34, 34, (context) => {
      const shape = vehicleShape(vehicleClass);
      const { body, detail } = (gunless && shape.hull) || shape;
      stroke(context, body, outline, 3);
      fill(context, body, wrecked ? wreck : legible(faction.colour));
      if (wrecked) stroke(context, CROSS, faction.key ? legible(faction.colour) : outline, 2.4);
      else stroke(context, detail, vehicleClass === 'heli' ? text : GLYPH_COLOUR, 1.2);
    });
  }

  turret(): Sprite {
    return this.sprite('turret', 12, 38, (context) => {
      stroke(context, TURRET, this.palette.outline, 4);
      stroke(context, TURRET, this.palette.text, 1.8);
    });
  }

  /** How many are aboard, in their side's shape. */
  crewBadge(faction: Faction, count: number): Sprite {
    const { ground, legible, text } = this.palette;
    return this.sprite(`crew ${faction.colour} ${faction.side} ${count}`, 20, 20, (context) => {
      context.scale(0.85, 0.85);
      fill(context, SIDE_SHAPES[faction.side], ground);
      stroke(context, SIDE_SHAPES[faction.side], legible(faction.colour), 1.5);
      context.font = `700 ${count < 10 ? 10.5 : 9}px ${FONT}`;
      context.fillStyle = text;
      context.fillText(String(count), 0, 0.5);
    });
  }

  /** NATO's infantry symbol, with one dot for a squad, two for a section and three for a platoon. */
  squad({ colour, side }: Faction, strength: number): Sprite {
    const { outline, legible, text } = this.palette;
    const dots = strength > 20 ? 3 : strength > 12 ? 2 : 1;
    return this.sprite(`squad ${colour} ${side} ${dots}`, 32, 44, (context) => {
      const { path, top } = NATO_FRAMES[side];
      context.scale(0.85, 0.85);
      stroke(context, path, outline, 3);
      fill(context, path, legible(colour));
      stroke(context, infantryGlyph(side) + path, GLYPH_COLOUR, 1);
      for (let dot = 0; dot < dots; dot++)
        stroke(context, `M${dot * 5 - (dots - 1) * 2.5} ${-top - 4.5}h.1`, text, 3.4);
    });
  }

  /** Strokes with a halo. */
  glyph(path: string, colour: string, scale = 1, dashedPath = ''): Sprite {
    return this.sprite(`glyph ${colour} ${scale} ${path} ${dashedPath}`, 26, 26, (context) => {
      context.scale(scale, scale);
      stroke(context, path + dashedPath, this.palette.ground, 4);
      stroke(context, path, colour, 1.6);
      context.setLineDash([2, 4]);
      stroke(context, dashedPath, colour, 1.6);
    });
  }

  labelWidth(text: string, font = LABEL_FONT): number {
    if (this.textWidths.size > 10_000) this.textWidths.clear();
    return getOrCreate(this.textWidths, font === LABEL_FONT ? text : font + text, () => {
      this.ruler.font = `${font} ${FONT}`;
      return 2 * Math.ceil(this.ruler.measureText(text).width / 2) + 4;
    });
  }

  label(text: string, colour: string, font = LABEL_FONT): Sprite {
    return this.sprite(`label ${font} ${colour} ${text}`, this.labelWidth(text, font), LABEL_HEIGHT, (context) => {
      context.font = `${font} ${FONT}`;
      context.lineWidth = 3.5;
      context.strokeStyle = this.palette.ground;
      context.strokeText(text, 0, 0.5);
      context.fillStyle = colour;
      context.fillText(text, 0, 0.5);
    });
  }

  private variantsOf(faction: Faction, role: string): Sprite[] {
    const roles = this.byRole.get(faction) ?? new Map<string, Sprite[]>();
    if (roles.size === 0) this.byRole.set(faction, roles);
    return roles.get(role) ?? getOrCreate(roles, role, () => []);
  }

  private drawUnit({ colour, side }: Faction, glyph: string, life: Life, small: boolean): Sprite {
    const { outline, ground, accent, legible } = this.palette;
    const size = small ? 14 : 24;
    return this.sprite(`unit ${colour} ${side} ${life} ${small} ${glyph}`, size, size, (context) => {
      const shape = SIDE_SHAPES[side];
      if (small) context.scale(0.55, 0.55);
      if (life === 'dead') {
        context.globalAlpha = 0.35;
        stroke(context, shape, legible(colour), 1);
        context.globalAlpha = 0.8;
        stroke(context, CROSS, legible(colour), 2);
        return;
      }
      stroke(context, shape, outline, 3);
      fill(context, shape, life === 'alive' ? legible(colour) : ground);
      if (life === 'alive') {
        stroke(context, glyph, GLYPH_COLOUR, 1.4);
      } else {
        stroke(context, shape, legible(colour), 2);
        stroke(context, LYING, accent, 3);
      }
    });
  }

  private sprite(key: string, width: number, height: number, draw: (context: Context) => void): Sprite {
    return getOrCreate(this.known, key, () => {
      // The oldest goes alone, or one frame would have to draw them all again.
      if (this.known.size >= MOST_SPRITES) this.known.delete(this.known.keys().next().value as string);
      const context = this.easel;
      const { canvas } = context;
      // Setting the size also resets the context.
      canvas.width = Math.ceil(width * this.pixelRatio);
      canvas.height = Math.ceil(height * this.pixelRatio);
      context.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, canvas.width / 2, canvas.height / 2);
      Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
      draw(context);
      const image = canvas.transferToImageBitmap();
      return { image, width: image.width / this.pixelRatio, height: image.height / this.pixelRatio };
    });
  }
}

function stroke(context: Context, path: string, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function fill(context: Context, path: string, colour: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}
