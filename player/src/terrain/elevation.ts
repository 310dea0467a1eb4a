import { clamp } from '../mission/clamp';
import type { Spot } from '../mission/grid';
import { type Actor, isAirborneKind } from '../mission/scene';
import type { HeightDatum } from '../recording/verdicts';

/** The terrain under a place, in metres above the sea. */
export interface Footing {
  bed: number;
  /** The bed, or the sea over it. */
  surface: number;
  /** Metres between the points at which it was measured. */
  step: number;
  /** Between two frames, what the bed would be if it ran straight from under the one to under the other. */
  bedOfLeg?: number;
}

/** How high something is, in metres. Either is missing where it is unknown. */
export interface Elevation {
  aboveSea?: number;
  /** Never negative, and exactly 0 for whatever stands on the ground or floats. */
  aboveGround?: number;
}

export type Located = Actor | Spot;

/** How far real ground may lie from a survey's, for each metre between its points. */
const ERROR_BY_STEP = 0.3;
const LEAST_ERROR = 0.5;
/** Between two frames, the way through the air and the road differ by this many seconds' travel. */
const SHORT_CUT_SECONDS = 0.5;
/** In metres a second. Nothing that flies so fast is parked. */
const FLYING_SPEED = 15;
/** Lower than this, an aircraft keeps more and more to the lie of the land. */
const LEVEL_FLIGHT_METRES = 100;

/** An actor, or the vehicle that they are in. */
export function carrierOf(located: Located): Actor | undefined {
  return 'identity' in located ? (located.vehicle ?? located) : undefined;
}

/**
 * The one rule for how high something is. A recorded height that is within the survey's error of the ground is taken to
 * be on it, and one that is twice as far is taken at its word. Between the two it eases, so that a landing is smooth.
 */
export function elevationOf(located: Located, datum: HeightDatum | undefined, footing: Footing | undefined): Elevation {
  const actor = carrierOf(located);
  const { up } = actor ?? located;
  const flies = actor !== undefined && isAirborneKind(actor);
  const at = (aboveGround: number) => ({ aboveGround, aboveSea: footing && footing.surface + aboveGround });

  if (datum !== 'sea' && datum !== 'ground') return flies ? {} : at(0);
  if (datum === 'sea' && !footing) return { aboveSea: up };
  if (actor?.identity.role === 'sea' || actor?.stance === 'swimming') return at(0);
  if (datum === 'ground') {
    const { bed = 0, surface = 0, bedOfLeg = bed } = footing ?? {};
    // What flies does not bob over each hill between two frames.
    const level = Math.max(up / 4, up + (bedOfLeg - bed) * clamp(up / LEVEL_FLIGHT_METRES, 0, 1));
    // Over the sea, Arma measures from the bed.
    return at(Math.max(0, level - (surface - bed)));
  }

  const { surface, step } = footing as Footing;
  const over = Math.max(0, up - surface);
  const speed = actor?.speed ?? 0;
  const surveyError = LEAST_ERROR + ERROR_BY_STEP * step;
  const error = flies ? surveyError * (1 - Math.min(1, speed / FLYING_SPEED)) : surveyError + speed * SHORT_CUT_SECONDS;
  return at(error > 0 ? over * clamp(over / error - 1, 0, 1) : over);
}
