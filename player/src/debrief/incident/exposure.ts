import type { Recording } from '../../mission/Recording';
import type { Actor } from '../../mission/scene';
import type { Sight } from '../../terrain/sight/line';
import { HALF_VIEW_DEGREES, hasOwnFacing, turnTo } from './circumstances';

export const LOOK_BACK_SECONDS = 120;

/** For how many seconds before a blow its two parties had been in line of sight, without a break. */
export interface Exposure {
  /** They differ where the map cannot tell. */
  least: number;
  most: number;
  /** Whether it may have begun before the time that was looked at. */
  orLonger: boolean;
  /** For how much of `most` the attacker and the victim each faced the other. Unknown for someone in a vehicle. */
  faced: (number | undefined)[];
}

/** The two at the blow and at each step before it, as far back as both were there and alive. */
export async function pairsBefore(recording: Recording, line: [Actor, Actor], ms: number, stepSeconds: number) {
  const pairs = [line];
  for (let back = stepSeconds; back <= LOOK_BACK_SECONDS; back += stepSeconds) {
    if (ms - back * 1000 < recording.span.peek().fromMs) break;
    const { actors } = await recording.loadScene(ms - back * 1000);
    const [one, other] = line.map(({ identity }) => actors.get(identity.id));
    if (!one || !other || [one, other].some(({ life, lost }) => lost || life === 'dead')) break;
    pairs.push([one, other]);
  }
  return pairs;
}

/** `sights` has one for each pair. Nothing if they were hidden from each other at the blow. */
export function exposureOf(pairs: [Actor, Actor][], sights: Sight[], stepSeconds: number): Exposure | undefined {
  const stepsUntil = (ends: (sight: Sight) => boolean) => {
    const index = sights.findIndex(ends);
    return index < 0 ? sights.length - 1 : index - 1;
  };
  const [sure, possible] = [stepsUntil((sight) => sight !== 'seen'), stepsUntil((sight) => sight === 'hidden')];
  if (possible < 0) return undefined;
  const during = pairs.slice(0, possible);
  const faced = [0, 1].map((who) => {
    if (during.length === 0 || during.some((pair) => pair[who].mounted || pair[who].vehicle)) return undefined;
    const facing = during.filter(
      (pair) => hasOwnFacing(pair[who]) && Math.abs(turnTo(pair[who], pair[1 - who])) <= HALF_VIEW_DEGREES,
    );
    return facing.length * stepSeconds;
  });
  return {
    least: Math.max(0, sure) * stepSeconds,
    most: possible * stepSeconds,
    orLonger: (possible + 1) * stepSeconds > LOOK_BACK_SECONDS,
    faced,
  };
}
