import { t } from '../../messages/t';
import { type Place, type Spot, spotAt } from '../../mission/grid';
import { isKill, type LogEntry } from '../../mission/log';
import type { Recording } from '../../mission/Recording';
import type { Identity } from '../../mission/Roster';
import type { Actor, Scene } from '../../mission/scene';
import type { Shot } from '../../recording/types';
import type { Loss } from '../../recording/verdicts';

/** How far back a party's shots are counted. */
export const FIRING_MS = 10_000;
/** Half the arc within which someone is said to face a thing. */
export const HALF_VIEW_DEGREES = 30;
/** Any closer, and the direction from one to the other is only the positions' error. */
const NEAREST_METRES = 1;

/** The victim or the attacker, at the moment of the blow. */
export interface IncidentParty {
  identity: Identity;
  actor?: Actor;
  /** Degrees from where they faced round to the other party: negative to the left. Unknown in a vehicle. */
  turn?: number;
  /** Missing if the recording has no shots. */
  shots?: number;
}

export interface Circumstances {
  victim: IncidentParty;
  attacker?: IncidentParty;
  metres?: number;
  /** The attacker and the victim, if the blow went from where the one stood to the other. */
  line?: [Actor, Actor];
}

export async function loadCircumstances(
  recording: Recording,
  kill: LogEntry,
  victim: Identity,
): Promise<Circumstances> {
  const hasShots = recording.manifest.peek().blocks.shots.length > 0;
  const ms = kill.loss?.blowMs ?? kill.ms;
  // Just before, since a kill that falls on a frame already shows the body there.
  const [scene, shots] = await Promise.all([
    recording.loadScene(Math.min(ms, recording.span.peek().toMs) - 1),
    hasShots ? recording.loadShots(ms - FIRING_MS, ms) : undefined,
  ]);
  return circumstancesOf(kill, victim, scene, shots);
}

export function circumstancesOf(
  { by, metres, loss }: LogEntry,
  victim: Identity,
  scene: Scene,
  shots?: Shot[],
): Circumstances {
  const [target, shooter] = [victim, by].map((identity) => scene.actors.get(identity?.id ?? -1));
  const isDirect = !loss || (loss.from !== undefined && !loss.notes?.includes('placedEarlier'));
  const line: Circumstances['line'] = isDirect && shooter && target ? [shooter, target] : undefined;
  const party = (identity: Identity, actor?: Actor, other?: Actor): IncidentParty => ({
    identity,
    actor,
    turn:
      line && actor && other && hasOwnFacing(actor) && apart(actor, other) >= NEAREST_METRES
        ? turnTo(actor, other)
        : undefined,
    shots: identity.kind === 'unit' ? shots?.filter((shot) => shot.shooter === identity.id).length : undefined,
  });
  return {
    victim: party(victim, target, shooter),
    attacker: by && party(by, shooter, target),
    metres: loss ? metres : (metres ?? (line && apart(...line))),
    line,
  };
}

/** Where a blow came from and where it struck, as far as the verdict knows. */
export function placesOfBlow(loss: Loss | undefined): Spot[] {
  return [loss?.from, loss?.struckAt ?? loss?.at].flatMap((position) => (position ? spotAt(position) : []));
}

/** Someone aboard has the vehicle's heading, and someone down looks nowhere. */
export function hasOwnFacing({ life, mounted, vehicle }: Actor): boolean {
  return life === 'alive' && !mounted && !vehicle;
}

function apart(one: Place, other: Place): number {
  return Math.hypot(other.east - one.east, other.north - one.north);
}

export function turnTo(from: Actor, to: Place): number {
  const bearing = (Math.atan2(to.east - from.east, to.north - from.north) * 180) / Math.PI;
  return ((bearing - from.bearing + 900) % 360) - 180;
}

/** Where something lay from someone, as `behind, at 7 o’clock`. */
export function directionName(turn: number): string {
  const size = Math.abs(turn);
  const side = turn < 0 ? 'left' : 'right';
  const hour = (Math.round(turn / 30) + 12) % 12 || 12;
  return t(`incident.direction.${size <= HALF_VIEW_DEGREES ? 'ahead' : size >= 135 ? 'behind' : side}`, { hour });
}

/** The hits that the victim took in the life that a kill ended. */
export function earlierHits(log: LogEntry[], kill: LogEntry): LogEntry[] {
  const suffered = log.filter(({ victim, ms }) => victim?.id === kill.victim?.id && ms <= kill.ms);
  const diedBefore = suffered.findLast((entry) => isKill(entry) && entry.ms < kill.ms)?.ms ?? -Infinity;
  return suffered.filter(({ category, ms }) => category === 'hit' && ms > diedBefore && ms < kill.ms);
}
