import { computed, signal } from '@preact/signals';
import type { Faction } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import type { Death, Recording } from '../mission/Recording';
import type { Actor, Scene } from '../mission/scene';
import { type Eyes, friendsOf, type Glance, inFire, inSight } from './glance';

const FINEST_STEP_MS = 5000;
export const MEMORY_MS = 120_000;
/** While the latest glance is being worked out, one so many steps older stands in for it. */
const STALE_STEPS = 3;
const GLANCES_KEPT = 200;

/** Where a side last knew someone to be or, if it is `doubtful`, where it may see them now. */
export interface Ghost {
  actor: Actor;
  /** From 1, when they have just been lost, to 0. */
  freshness: number;
  doubtful: boolean;
}

/** An estimate of whom one side knew of. It glances round every few seconds, and remembers for two minutes. */
export class Knowledge {
  /** Goes up when the latest glance has been worked out, and again when all have. */
  readonly arrivals = signal(0);
  readonly state = signal<'working' | 'shown' | 'failed'>('working');
  private readonly glances = new Map<number, Glance>();
  private readonly ghosts = new WeakMap<ReadonlySet<number>, Ghost[]>();
  private readonly stepMs;
  private readonly deathsOf = computed(() => {
    const byVictim = new Map<number, Death[]>();
    for (const death of this.recording.deaths.value) getOrCreate(byVictim, death.victim, () => []).push(death);
    return byVictim;
  });
  private wantedMs = -1;
  private isWorking = false;

  /** Without eyes, it goes by fire alone. */
  constructor(
    private readonly recording: Recording,
    private readonly side: Faction,
    private readonly eyes: Eyes | undefined,
  ) {
    this.stepMs = Math.max(FINEST_STEP_MS, Math.round(recording.manifest.peek().mission.frameSeconds * 1000));
  }

  /** The scene without those whom the side did not know of, by the glances at hand. The rest are sent for. */
  narrow(scene: Scene): Scene {
    const { recording, stepMs } = this;
    const ticks = this.ticksUpTo(scene.ms).filter((tick) => this.glances.has(tick));
    this.follow(scene.ms);
    const isFriend = friendsOf(recording, this.side, scene.ms);
    const latest = scene.ms - ticks[0] < STALE_STEPS * stepMs ? this.glances.get(ticks[0]) : undefined;
    const fighting = inFire(recording, scene, isFriend, scene.ms - stepMs);
    const isKnown = (body: Actor) =>
      isFriend(body.faction) ||
      fighting.has(body.identity.id) ||
      latest?.get(body.identity.id)?.sure ||
      (body.life === 'dead' && this.wasKilledBy(isFriend, body, scene));

    const strangers = new Set<number>();
    const actors = new Map<number, Actor>();
    for (const [id, actor] of scene.actors) {
      if (!isFriend(actor.faction)) strangers.add(id);
      if (isFriend(actor.faction) || isKnown(actor.vehicle ?? actor)) actors.set(id, actor);
    }
    const ghosts = new Map<number, Ghost>();
    for (const [id, { sure }] of latest ?? []) {
      const actor = scene.actors.get(id);
      if (!sure && actor) ghosts.set(id, { actor, freshness: 1, doubtful: true });
    }
    for (const tick of ticks)
      for (const [id, { actor, sure }] of this.glances.get(tick) ?? [])
        if (sure && !ghosts.has(id))
          ghosts.set(id, { actor, freshness: 1 - (scene.ms - tick) / MEMORY_MS, doubtful: false });

    this.ghosts.set(
      strangers,
      [...ghosts.values()].filter(({ actor }) => actor.faction.key && !actors.has(actor.identity.id)),
    );
    return { ...scene, actors, strangers };
  }

  /** For a scene that `narrow` gave. */
  ghostsIn({ strangers }: Scene): Ghost[] {
    return (strangers && this.ghosts.get(strangers)) ?? [];
  }

  /** Resolves once `narrow` has all that it needs for a moment. */
  async ready(ms: number): Promise<void> {
    for (const tick of this.ticksUpTo(ms)) if (!this.glances.has(tick)) await this.glanceAt(tick);
  }

  /** After a failure, it tries again only when the playhead moves. */
  private async follow(ms: number): Promise<void> {
    if (ms === this.wantedMs) return;
    this.wantedMs = ms;
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      for (let tick = this.nextTick(); tick !== undefined; tick = this.nextTick()) {
        await this.glanceAt(tick);
        this.state.value = this.nextTick() === undefined ? 'shown' : 'working';
        if (this.state.peek() === 'shown' || this.wantedMs - tick < this.stepMs) this.arrivals.value++;
      }
    } catch {
      this.state.value = 'failed';
    }
    this.isWorking = false;
  }

  private nextTick(): number | undefined {
    return this.ticksUpTo(this.wantedMs).find((tick) => !this.glances.has(tick));
  }

  /** The latest first. They do not depend on the way to the moment, so everyone sees the same. */
  private ticksUpTo(ms: number): number[] {
    const { fromMs } = this.recording.span.peek();
    const ticks = [];
    for (let tick = ms - ((ms - fromMs) % this.stepMs); tick > ms - MEMORY_MS && tick >= fromMs; tick -= this.stepMs)
      ticks.push(Math.round(tick));
    return ticks;
  }

  private async glanceAt(ms: number): Promise<void> {
    const { recording, eyes, stepMs } = this;
    const [scene, shots] = await Promise.all([recording.loadScene(ms), recording.loadShots(ms - stepMs, ms)]);
    const isFriend = friendsOf(recording, this.side, ms);
    const seen = eyes ? await inSight(scene, isFriend, eyes) : [];
    this.glances.set(ms, new Map([...seen, ...inFire(recording, scene, isFriend, ms - stepMs, shots)]));
    for (const tick of this.glances.size > GLANCES_KEPT ? this.glances.keys() : [])
      if ([ms, this.wantedMs].every((wanted) => Math.abs(tick - wanted) > MEMORY_MS)) this.glances.delete(tick);
  }

  private wasKilledBy(isFriend: (faction: Faction) => boolean, { identity }: Actor, { ms }: Scene): boolean {
    const death = this.deathsOf.value.get(identity.id)?.findLast((each) => each.ms <= ms);
    const killer = this.recording.roster.peek().party(death?.loss?.attacker);
    return killer !== undefined && isFriend(killer.faction);
  }
}
