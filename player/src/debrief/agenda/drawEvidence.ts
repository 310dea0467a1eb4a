import { type Display, showsFaction } from '../../rendering/display';
import type { Surface } from '../../rendering/Surface';
import { Plates } from '../battleMap/Plates';
import { drawCross, pixelOf, strokeCased } from '../battleMap/symbols';
import type { Moment } from '../moments';
import type { Mark } from '../types';

/** With more, the lines of fire would hide the measured ones. */
const MOST_LINES_OF_FIRE = 15;
const TICK_PIXELS = 6;

/** A finding's evidence, whatever the time: who fell and from where, under what was measured. */
export function drawEvidence(surface: Surface, marks: Mark[], moments: Moment[], display: Display): void {
  const { context, palette } = surface;
  const plates = new Plates(surface);
  const shown = moments.filter(({ victim }) => victim && showsFaction(display, victim.faction));
  for (const { at, from, by } of shown.length > MOST_LINES_OF_FIRE ? [] : shown) {
    if (!at || !from || !by || !showsFaction(display, by.faction)) continue;
    const [x, y] = surface.project(from);
    surface.line(x, y, ...surface.project(at));
    strokeCased(surface, palette.legible(by.faction.colour), 1.25, [], 0.8);
    surface.circle(x, y, 2.5);
    surface.fill(palette.legible(by.faction.colour));
  }
  for (const { at, victim, killed } of shown) {
    if (!at || !victim) continue;
    const [x, y] = surface.project(at);
    const colour = palette.legibleText(victim.faction.colour);
    if (killed === undefined) {
      surface.circle(x, y, 6);
      strokeCased(surface, colour, 2);
    } else drawCross(surface, x, y, 4.5, colour);
    plates.keepOff(x, y, 7);
  }

  const anchors = marks.map(({ from, to, radius = 0 }) => {
    const [x, y] = pixelOf(surface, from);
    if (!to) {
      const reach = Math.max(12, radius / surface.metresPerPixel);
      surface.circle(x, y, reach);
      surface.fill(palette.accent, 0.1);
      strokeCased(surface, palette.accent, 2);
      return [
        { x, y, radius: reach },
        { x, y: y - reach, radius: 2 },
        { x, y, radius: 12 },
      ];
    }
    const [toX, toY] = pixelOf(surface, to);
    const scale = TICK_PIXELS / (Math.hypot(toX - x, toY - y) || 1);
    const [acrossX, acrossY] = [(y - toY) * scale, (toX - x) * scale];
    surface.line(x, y, toX, toY);
    for (const [endX, endY] of [
      [x, y],
      [toX, toY],
    ]) {
      context.moveTo(endX - acrossX, endY - acrossY);
      context.lineTo(endX + acrossX, endY + acrossY);
    }
    strokeCased(surface, palette.accent, 2);
    return [0.5, 0.3, 0.7, 0.1].map((share) => ({ x: x + (toX - x) * share, y: y + (toY - y) * share, radius: 2 }));
  });
  for (const [index, { label }] of marks.entries()) if (label) plates.place(label, palette.accent, anchors[index]);
}
