import { formatElapsed } from '../../mission/clocks';
import type { Actor } from '../../mission/scene';
import { RANK } from '../../rendering/labels';
import type { Surface } from '../../rendering/Surface';
import { drawCross, strokeCased } from '../battleMap/symbols';
import { drawLegs, drawTimes } from '../squad/drawRoutes';
import { timeMarks, waypointAt } from '../squad/timeMarks';
import type { Debrief } from '../types';
import { lifeAt, momentOf, routeOf } from './ownMoments';
import type { Life, PersonStory } from './types';

/** The strength of the lives that the playhead is not in. */
const OTHER_LIVES = 0.45;
const TAIL_SECONDS = 240;

/** A player's whole route, with what happened along it. The life at the playhead stands out, and has the names. */
export function drawOperation(surface: Surface, debrief: Debrief, story: PersonStory, now: number): void {
  const { accent } = surface.palette;
  const current = lifeAt(story, now);
  if (!current) return;
  const own = routeOf(story, current);
  const others = story.route.filter((leg) => !own.includes(leg)).map((leg) => ({ ...leg, main: false }));
  drawLegs(surface, others, accent, Infinity, OTHER_LIVES);
  drawLegs(surface, own, accent, now);
  for (const life of story.lives) drawMoments(surface, debrief, life, life === current);
  const marks = timeMarks(own, ([, east, north]) => surface.project({ east, north }));
  // A death has its own label.
  drawTimes(
    surface,
    marks.filter(({ to }) => current.fate !== 'died' || to < current.endSeconds - 10),
    accent,
  );
}

/** Only the way that they have just come, for while the mission is being watched. */
export function drawWaySoFar(surface: Surface, story: PersonStory, now: number): void {
  const from = now - TAIL_SECONDS;
  const legs = story.route
    .filter(({ points }) => points[0][0] < now && points[points.length - 1][0] > from)
    .map((leg) => ({
      ...leg,
      main: false,
      points: [waypointAt(leg, from), ...leg.points.filter(([at]) => at > from && at < now), waypointAt(leg, now)],
    }));
  drawLegs(surface, legs, surface.palette.accent, now);
}

/** Picks them out of the crowd. */
export function drawHalo(surface: Surface, actor: Actor, name: string): void {
  const [x, y] = surface.project(actor.vehicle ?? actor);
  const colour = surface.palette.accent;
  surface.circle(x, y, 13);
  strokeCased(surface, colour, 2.5);
  surface.labels.push({ x, y, radius: 15, text: name, colour, rank: RANK.selected, font: '600 12px' });
}

function drawMoments(surface: Surface, debrief: Debrief, { moments }: Life, inFull: boolean): void {
  const { palette } = surface;
  for (const own of moments) {
    const { at, from, by, victim, seconds } = momentOf(debrief, own);
    const isLoss = own.kind === 'kill' || own.kind === 'death';
    if (!at || own.kind === 'move' || !(isLoss || inFull)) continue;
    const [x, y] = surface.project(at);
    const colour = palette.legible(victim?.faction.colour);
    if (from && by && inFull && isLoss) {
      const [fromX, fromY] = surface.project(from);
      const byColour = palette.legible(by.faction.colour);
      surface.line(fromX, fromY, x, y);
      strokeCased(surface, byColour, own.kind === 'death' ? 2 : 1.25, [4, 5]);
      if (own.kind === 'death') {
        surface.circle(fromX, fromY, 4);
        surface.fill(byColour);
        surface.stroke(palette.outline, 1.5);
        surface.labels.push({ x: fromX, y: fromY, radius: 6, text: by.name, colour: byColour, rank: RANK.squad });
      }
    }
    if (own.kind === 'kill') drawCross(surface, x, y, inFull ? 4.5 : 3, colour);
    else if (own.kind === 'death') {
      drawCross(surface, x, y, inFull ? 7 : 5, palette.accent);
      const text = formatElapsed(seconds * 1000);
      surface.labels.push({ x, y, radius: 9, text, colour: palette.accent, rank: RANK.squad, font: '600 11px' });
    } else if (own.kind === 'treatment') {
      surface.line(x - 4, y, x + 4, y);
      surface.context.moveTo(x, y - 4);
      surface.context.lineTo(x, y + 4);
      strokeCased(surface, palette.aid, 2.5);
    } else {
      surface.circle(x, y, 3.5);
      surface.fill(palette.blast);
      surface.stroke(palette.outline, 1.5);
    }
  }
}
