import { t } from '../../messages/t';
import type { Actor } from '../../mission/scene';
import type { HeightDatum } from '../../recording/verdicts';
import type { Ground } from '../Ground';
import { type Eye, STANDING } from './line';

const BY_STANCE: Partial<Record<Actor['stance'], number>> = { crouching: 1.1, prone: 0.4, swimming: 0.3 };
const LYING = 0.4;
const IN_VEHICLE = 2.2;

/** Where someone looks from, and is seen at. Nothing for an aircraft whose height was not recorded. */
export async function eyeOf(ground: Ground, actor: Actor, datum: HeightDatum | undefined): Promise<Eye | undefined> {
  const body = actor.vehicle ?? actor;
  await ground.heightAt(body);
  const { aboveGround } = ground.elevation(body, datum);
  if (aboveGround === undefined) return undefined;
  const own =
    body.identity.kind === 'vehicle'
      ? IN_VEHICLE
      : body.life === 'alive'
        ? (BY_STANCE[body.stance] ?? STANDING)
        : LYING;
  return { east: body.east, north: body.north, above: aboveGround + own };
}

/** How fine the ground is, and what on it is counted. Every answer about sight comes with it. */
export function describeGround(ground: Ground): string {
  const { heights, cover } = ground.survey.value ?? {};
  if (!heights) return t('sight.noHeights');
  const counted = cover?.buildings ? (cover.woods ? 'both' : 'buildings') : cover?.woods ? 'woods' : 'neither';
  return t('sight.ground', { step: Math.round(heights.step), counted });
}
