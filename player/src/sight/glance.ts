import { between } from '../mission/binarySearch';
import type { Faction } from '../mission/factions';
import type { Recording } from '../mission/Recording';
import { type Actor, mayFly, type Scene } from '../mission/scene';
import type { Shot } from '../recording/types';
import type { Eye, Sight } from '../terrain/sight/line';

/** Someone whom a side was aware of at one moment, or may have been. */
export interface Glimpse {
  actor: Actor;
  sure: boolean;
}

/** By the id of the vehicle, for someone aboard one. */
export type Glance = Map<number, Glimpse>;

/** The ground's part in a glance. */
export interface Eyes {
  eyeOf(actor: Actor): Promise<Eye | undefined>;
  spot(watchers: Eye[], targets: (Eye & { range: number })[]): Promise<Sight[]>;
}

/** How far off each is taken to be noticed. */
const RANGES = { person: 800, vehicle: 2000, aircraft: 4000 };
/** A shot that ends so near to someone was meant for them, as in the debrief. */
const AIMED_METRES = 40;
/** Of those in one such square, one looks for all. */
const POST_METRES = 6;

/** Whether a faction is a side's own, or its ally at a moment. */
export function friendsOf({ verdicts, roster }: Recording, side: Faction, ms: number): (faction: Faction) => boolean {
  const allied = new Map([[side.key, true]]);
  for (const relation of (verdicts.peek()?.relations ?? []).toSorted((a, b) => a.fromMs - b.fromMs)) {
    const pair = [relation.faction, relation.other].map((key) => roster.peek().faction(key).key);
    const other = pair.find((key) => key !== side.key);
    if (other !== undefined && pair.includes(side.key) && (relation.fromMs <= ms || !allied.has(other)))
      allied.set(other, relation.allied);
  }
  return (faction) => faction.key !== '' && (allied.get(faction.key) ?? faction.side === side.side);
}

/** The strangers who hit, killed or shot at the friends since `fromMs`, or whom the friends did that to. */
export function inFire(
  { events, deaths }: Recording,
  scene: Scene,
  isFriend: (faction: Faction) => boolean,
  fromMs: number,
  shots: Shot[] = [],
): Glance {
  const found: Glance = new Map();
  const meet = (...pair: (Actor | undefined)[]) => {
    const [one, other] = pair.map((actor) => actor?.vehicle ?? actor);
    if (!one || !other || isFriend(one.faction) === isFriend(other.faction)) return;
    const actor = isFriend(one.faction) ? other : one;
    found.set(actor.identity.id, { actor, sure: true });
  };
  const hits = between(events.items.peek(), fromMs, scene.ms).flatMap((event) => (event.type === 'hit' ? event : []));
  // Whoever laid a mine, or dealt an old wound, gives nothing away.
  const kills = between(deaths.peek(), fromMs, scene.ms).filter(
    ({ loss }) => !loss || (loss.from && !loss.notes?.includes('placedEarlier') && (loss.blowMs ?? Infinity) > fromMs),
  );
  for (const { attacker, victim } of [...hits, ...kills])
    meet(scene.actors.get(attacker ?? -1), scene.actors.get(victim));
  const living = shots.length > 0 ? [...scene.actors.values()].filter(isPresent) : [];
  for (const { shooter, target } of shots) {
    const from = scene.actors.get(shooter);
    if (!from || !target) continue;
    const apart = ({ east, north }: Actor) => (east - target[0] / 100) ** 2 + (north - target[1] / 100) ** 2;
    const near = living.filter((actor) => apart(actor) <= AIMED_METRES ** 2);
    const opposed = near.filter(({ faction }) => faction.key && isFriend(faction) !== isFriend(from.faction));
    meet(from, opposed.sort((a, b) => apart(a) - apart(b))[0]);
  }
  return found;
}

/** The strangers to whom a friend who is awake has a line of sight. */
export async function inSight(scene: Scene, isFriend: (faction: Faction) => boolean, eyes: Eyes): Promise<Glance> {
  const present = [...scene.actors.values()].filter(isPresent);
  const awake = present.filter(
    ({ faction, life, identity }) => isFriend(faction) && life === 'alive' && identity.kind === 'unit',
  );
  const strangers = present.filter(({ faction, vehicle }) => !isFriend(faction) && !vehicle);
  const [watchers, targets] = await Promise.all(
    [awake, strangers].map((actors) => Promise.all(actors.map(eyes.eyeOf))),
  );

  const posts = new Map<string, Eye>();
  for (const eye of watchers.flatMap((eye) => eye ?? []).sort((a, b) => a.above - b.above))
    posts.set(`${Math.floor(eye.east / POST_METRES)} ${Math.floor(eye.north / POST_METRES)}`, eye);
  const placed = strangers.flatMap((actor, index) => (targets[index] ? { actor, eye: targets[index] } : []));
  const sights = await eyes.spot(
    [...posts.values()],
    placed.map(({ actor, eye }) => ({ ...eye, range: rangeOf(actor) })),
  );
  const found: Glance = new Map();
  for (const [index, actor] of strangers.entries())
    if (!targets[index] && posts.size > 0) found.set(actor.identity.id, { actor, sure: false });
  for (const [index, { actor }] of placed.entries())
    if (sights[index] !== 'hidden') found.set(actor.identity.id, { actor, sure: sights[index] === 'seen' });
  return found;
}

function isPresent({ life, lost, identity }: Actor): boolean {
  return life !== 'dead' && !lost && !identity.nobody;
}

function rangeOf({ identity, crew }: Actor): number {
  if (identity.kind === 'unit' || identity.role.startsWith('static')) return RANGES.person;
  return mayFly(identity) && crew.length > 0 ? RANGES.aircraft : RANGES.vehicle;
}
