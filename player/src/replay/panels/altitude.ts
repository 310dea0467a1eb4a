import { formatWholeMetres } from '../../messages/format';
import { t } from '../../messages/t';
import { type Actor, isAirborneKind, type Scene } from '../../mission/scene';
import { showsFaction } from '../../rendering/display';
import { RANK } from '../../rendering/labels';
import type { Surface } from '../../rendering/Surface';
import type { Replay } from '../Replay';

/** In metres. Anyone lower may be on a roof, or in a hop. */
const ALOFT = 15;
/** Someone who is not seen to fall may be on a tower as high as this. */
const TOWER = 40;

/** In words, for whatever is off the ground or may be. */
export function altitudeOf({ ground, recording }: Replay, actor: Actor): string | undefined {
  const { aboveGround, aboveSea } = ground.elevation(actor, recording.verdicts.value?.heights);
  if (aboveGround !== undefined)
    return aboveGround < 2 ? undefined : t('altitude.aboveGround', { height: formatWholeMetres(aboveGround) });
  if (!isAirborneKind(actor.vehicle ?? actor)) return undefined;
  return aboveSea === undefined
    ? t('selection.unknown')
    : t('altitude.aboveSea', { height: formatWholeMetres(aboveSea) });
}

/** On the flat map, writes the height of whatever is aloft, and puts a chevron over a person who is. */
export function drawAltitudes({ ground, recording, display }: Replay, surface: Surface, scene: Scene): void {
  if (surface.solids) return;
  const [datum, shown] = [recording.verdicts.peek()?.heights, display.peek()];
  for (const actor of scene.actors.values()) {
    const { identity, faction, vehicle, life, lost } = actor;
    const isUnit = identity.kind === 'unit';
    if (vehicle || lost || life === 'dead' || identity.nobody || !showsFaction(shown, faction)) continue;
    // Only these can be aloft, and asking about the rest would fetch the heights of all the ground in view.
    if (!isAirborneKind(actor) && !(datum === 'ground' && actor.up >= TOWER)) continue;
    const [x, y] = surface.project(actor);
    if (shown.hidden.includes(isUnit ? 'units' : 'vehicles') || !surface.shows(x, y)) continue;
    const { aboveGround = 0 } = ground.elevation(actor, datum);
    if (aboveGround < ALOFT) continue;
    if (isUnit) {
      surface.line(x - 12, y - 2, x, y - 13);
      surface.context.lineTo(x + 12, y - 2);
      surface.stroke(surface.palette.legible(faction.colour), 2.5);
    }
    // In tens, since each new text is a new sprite.
    const text = t('altitude.short', { height: formatWholeMetres(Math.round(aboveGround / 10) * 10) });
    if (shown.labels !== 'none')
      surface.labels.push({ x, y, radius: 13, text, colour: surface.palette.text, rank: RANK.vehicle });
  }
}
