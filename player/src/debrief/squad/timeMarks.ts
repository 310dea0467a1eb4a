import type { Pixel } from '../../rendering/Surface';
import type { Leg, Waypoint } from './types';

/** A time along a route, or the times between which the squad stayed there. */
export interface TimeMark {
  pixel: Pixel;
  from: number;
  to: number;
}

const STEP_SECONDS = 60;
const APART_PIXELS = 85;
const HALT_PIXELS = 12;
const SHORTEST_HALT_SECONDS = 240;

/** Where a leg was at a time within it. */
export function waypointAt({ points }: Leg, seconds: number): Waypoint {
  const next = points.findIndex(([at]) => at > seconds);
  if (next <= 0) return points[next === 0 ? 0 : points.length - 1];
  const [from, to] = [points[next - 1], points[next]];
  const share = (seconds - from[0]) / (to[0] - from[0]);
  return [seconds, from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share];
}

/** The route's two ends, its halts, and between them as many whole minutes as have room. The most telling come first. */
export function timeMarks(route: Leg[], project: (point: Waypoint) => Pixel): TimeMark[] {
  const legs = route.filter(({ main }) => main);
  const apart = (one: Pixel, other: Pixel) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const stays: TimeMark[] = [];
  for (const leg of legs) {
    const [start, end] = [leg.points[0][0], leg.points[leg.points.length - 1][0]];
    const times = leg === legs[0] ? [start] : [];
    for (let time = (Math.floor(start / STEP_SECONDS) + 1) * STEP_SECONDS; time <= end; time += STEP_SECONDS)
      times.push(time);
    if (leg === legs.at(-1)) times.push(end);
    for (const time of times) {
      const pixel = project(waypointAt(leg, time));
      const last = stays.at(-1);
      if (last && apart(last.pixel, pixel) < HALT_PIXELS) last.to = time;
      else stays.push({ pixel, from: time, to: time });
    }
  }
  const isEnd = (stay: TimeMark) => stay === stays[0] || stay === stays.at(-1);
  const weight = (stay: TimeMark) => (isEnd(stay) ? Infinity : stay.to - stay.from + (stay.from % 300 === 0 ? 1 : 0));
  const marks: TimeMark[] = [];
  for (const stay of stays.toSorted((a, b) => weight(b) - weight(a) || 0)) {
    if (!isEnd(stay) && marks.some(({ pixel }) => apart(pixel, stay.pixel) < APART_PIXELS)) continue;
    const time = stay === stays.at(-1) ? stay.to : stay.from;
    marks.push(stay.to - stay.from >= SHORTEST_HALT_SECONDS ? stay : { ...stay, from: time, to: time });
  }
  return marks;
}
