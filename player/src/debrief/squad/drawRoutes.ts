import { formatElapsed } from '../../mission/clocks';
import { type Display, showsFaction } from '../../rendering/display';
import { RANK } from '../../rendering/labels';
import type { Surface } from '../../rendering/Surface';
import { Plates } from '../battleMap/Plates';
import { drawCross, pixelOf, strokeCased } from '../battleMap/symbols';
import type { Debrief } from '../types';
import { factionOf } from '../wording';
import { contactAt, enemyName } from './contacts';
import { type TimeMark, timeMarks, waypointAt } from './timeMarks';
import type { Contact, InView, Leg, SquadStory, Waypoint } from './types';

const DASHES: Record<Leg['travel'], number[]> = {
  foot: [],
  vehicle: [9, 7],
  boat: [9, 7],
  helicopter: [0.1, 7],
  plane: [0.1, 7],
  parachute: [0.1, 7],
};
/** What is still to come at the playhead. */
const AHEAD = 0.6;
/** With more routes, their times would bury them. */
const MOST_TIMED = 3;
const MOST_ENEMIES = 4;
const IN_VIEW = '#ff4d6a';

/** Each squad's whole route with its times, where it met the enemy and where its members died. */
export function drawRoutes(
  surface: Surface,
  debrief: Debrief,
  routes: { story: SquadStory; colour: string }[],
  now: number,
  display: Display,
): void {
  const { palette } = surface;
  const project = ([, east, north]: Waypoint) => surface.project({ east, north });
  const plates = new Plates(surface);
  const shown = routes.filter(({ story }) => showsFaction(display, factionOf(debrief, story.force)));

  for (const { story } of shown) for (const stretch of story.inView ?? []) drawInView(surface, stretch, now);
  for (const { story, colour } of shown) drawLegs(surface, story.route, colour, now);

  for (const { story } of shown) {
    const current = contactAt(story, now);
    for (const contact of story.contacts) drawContact(surface, plates, debrief, contact, contact === current, display);
    const squad = debrief.squads.find(({ name, force }) => name === story.name && force === story.force);
    for (const index of squad?.moments.deaths ?? []) {
      const { at } = debrief.kills[index];
      if (at)
        drawCross(surface, ...pixelOf(surface, at), 4, palette.legibleText(factionOf(debrief, story.force).colour));
    }
  }
  for (const { story, colour } of shown) {
    const marks = timeMarks(story.route, project);
    if (shown.length <= MOST_TIMED) drawTimes(surface, marks, colour);
    if (shown.length > 1)
      plates.place(
        story.name,
        colour,
        marks
          .slice(1)
          .map(({ pixel: [x, y] }) => ({ x, y, radius: 6 }))
          .reverse(),
      );
  }
}

/** A band under the route. While the squad is on it, also a line to the enemy who could see it first. */
function drawInView(surface: Surface, { sure, points, at, enemy }: InView, now: number): void {
  const { context } = surface;
  context.save();
  context.lineJoin = 'round';
  context.lineCap = sure ? 'round' : 'butt';
  context.setLineDash(sure ? [] : [2, 4]);
  context.beginPath();
  for (const [, east, north] of points) context.lineTo(...surface.project({ east, north }));
  surface.stroke(IN_VIEW, 15, sure ? 0.75 : 0.6);
  context.restore();
  if (!sure || now < points[0][0] || now > points[points.length - 1][0]) return;
  surface.line(...pixelOf(surface, at), ...pixelOf(surface, enemy));
  strokeCased(surface, IN_VIEW, 1.5, [1, 5]);
}

/** What is behind `now` is drawn more strongly than what is ahead. */
export function drawLegs(surface: Surface, legs: Leg[], colour: string, now: number, strength = 1): void {
  const { context } = surface;
  for (const leg of legs.toSorted((a, b) => Number(a.main) - Number(b.main))) {
    const here = waypointAt(leg, now);
    const stroke = (points: Waypoint[], share: number) => {
      if (points.length < 2) return;
      context.beginPath();
      for (const [, east, north] of points) context.lineTo(...surface.project({ east, north }));
      strokeCased(
        surface,
        colour,
        (leg.main ? 3.5 : 1.5) * (share < 1 ? 0.75 : 1),
        DASHES[leg.travel],
        share * strength,
      );
    };
    stroke([here, ...leg.points.filter(([seconds]) => seconds > here[0])], AHEAD);
    stroke([...leg.points.filter(([seconds]) => seconds < here[0]), here], 1);
  }
}

export function drawTimes(surface: Surface, marks: TimeMark[], colour: string): void {
  const { palette } = surface;
  for (const { pixel, from, to } of marks) {
    const [x, y] = pixel;
    const radius = from === to ? 3.5 : 5.5;
    surface.circle(x, y, radius);
    surface.fill(palette.ground);
    surface.stroke(colour, 2);
    const text = [...new Set([from, to])].map((seconds) => formatElapsed(seconds * 1000)).join('–');
    surface.labels.push({ x, y, radius: radius + 2, text, colour, rank: RANK.squad, font: '600 11px' });
  }
}

/** A burst where the squad was. While it lasts, also a line to each enemy. */
function drawContact(
  surface: Surface,
  plates: Plates,
  debrief: Debrief,
  contact: Contact,
  current: boolean,
  display: Display,
): void {
  const { context, palette } = surface;
  const [x, y] = pixelOf(surface, contact.at);
  for (const enemy of current ? contact.enemies.slice(0, MOST_ENEMIES) : []) {
    const faction = factionOf(debrief, enemy.force);
    if (!enemy.at || !showsFaction(display, faction)) continue;
    const [enemyX, enemyY] = pixelOf(surface, enemy.at);
    const colour = palette.legible(faction.colour);
    surface.line(x, y, enemyX, enemyY);
    strokeCased(surface, colour, 1.5, [4, 5]);
    surface.circle(enemyX, enemyY, 9);
    strokeCased(surface, colour, 2);
    plates.place(enemyName(debrief, enemy), colour, [{ x: enemyX, y: enemyY, radius: 10 }]);
  }
  const reach = contact.deaths.length > 0 ? 12 : 8.5;
  context.beginPath();
  for (let corner = 0; corner < 16; corner++) {
    const radius = corner % 2 ? reach / 2 : reach;
    context.lineTo(x + radius * Math.sin((corner * Math.PI) / 8), y + radius * Math.cos((corner * Math.PI) / 8));
  }
  context.closePath();
  surface.stroke(palette.outline, 2.5, 0.8);
  surface.fill(palette.legible(factionOf(debrief, contact.enemies[0].force).colour));
}
