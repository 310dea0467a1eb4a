import { batch, computed, signal } from '@preact/signals';
import type { Contents } from '../recording/contents';
import { decodeChunk } from '../recording/decodeChunk';
import { decodeShots } from '../recording/decodeShots';
import { MissingEntry, type PackageSource, parseJson } from '../recording/source';
import type {
  Block,
  MarkerChange,
  MissionEvent,
  ProjectileEvent,
  Shot,
  Span,
  Telemetry,
  Timed,
} from '../recording/types';
import { type Loss, VERDICTS_ENTRY, type Verdicts } from '../recording/verdicts';
import { type Burst, bursts } from './activity';
import { BlockCache } from './BlockCache';
import { between } from './binarySearch';
import { MarkerHistory } from './MarkerHistory';
import { Roster } from './Roster';
import { Series } from './Series';
import { buildScene, EMPTY_SCENE, type Scene } from './scene';
import { Tracks } from './Tracks';

/** At 19 bytes a row, about 8 MB. */
const ROWS_KEPT = 400_000;
const SHOTS_KEPT = 16_384;

/** A death or wreck, by its verdict or, where there are none, in the game's word. */
export interface Death extends Timed {
  victim: number;
  attacker?: number;
  loss?: Loss;
}

/** A finished or live recording, read piece by piece as the viewer moves through it. */
export class Recording {
  readonly contents;
  /** Counts the blocks that have arrived, so that whatever was waiting for one can look again. */
  readonly arrivals = signal(0);
  /** Why the last block failed to arrive, until one does. */
  readonly failure = signal<unknown>(undefined);
  /** Why the events, markers or the like are incomplete, if they are. */
  readonly seriesFailure = signal<unknown>(undefined);

  readonly events = new Series((entry) => this.json<MissionEvent>(entry));
  readonly chat = new Series((entry) => this.unlessWithheld(entry));
  readonly telemetry = new Series((entry) => this.json<Telemetry>(entry));
  readonly gunfire = new Series<Burst>(async (entry) => bursts(decodeShots(await this.source.read(entry))));
  readonly markerChanges = new Series((entry) => this.json<MarkerChange | ProjectileEvent>(entry));

  /** Why there are no verdicts, while there are none. A package that an earlier release wrote has none. */
  readonly whyNoVerdicts = signal<'loading' | 'missing' | 'failed'>('loading');
  private readonly readVerdicts = signal<Verdicts | undefined>(undefined);
  private verdictsRequest: Promise<void> | undefined;

  private readonly caches = signal(this.newCaches());
  private chatWithheld = false;

  readonly manifest = computed(() => this.contents.value.manifest);
  readonly verdicts = computed(() => this.contents.value.verdicts ?? this.readVerdicts.value);
  readonly deaths = computed<Death[]>(() => {
    const verdicts = this.verdicts.value;
    if (verdicts) {
      const real = verdicts.losses?.filter(({ cause }) => cause !== 'none') ?? [];
      return real.map((loss) => ({ ...loss, victim: loss.victim.entity, attacker: loss.attacker?.entity, loss }));
    }
    return this.events.items.value.flatMap((event) => (this.showsReports && event.type === 'killed' ? event : []));
  });
  readonly markers = computed(() => new MarkerHistory(this.markerChanges.items.value));
  readonly tracks = computed(() => new Tracks(this.manifest.value, this.caches.value.chunks));

  // Apart, so that the roster is not rebuilt each time a live mission grows by a tick.
  private readonly entities = computed(() => this.contents.value.entities);
  private readonly names = computed(() => this.contents.value.names);
  private readonly factions = computed(() => this.manifest.value.mission.factions);
  private readonly sideNames = computed(() => this.manifest.value.corrections?.sideNames);
  private readonly forces = computed(() => this.verdicts.value?.forces);
  private readonly castings = computed(() => this.verdicts.value && (this.verdicts.value.entities ?? []));
  readonly roster = computed(() => {
    const cast = this.castings.value && { forces: this.forces.value, entities: this.castings.value };
    return new Roster(this.entities.value, this.names.value, this.factions.value, cast, this.sideNames.value);
  });

  readonly span = computed<Span>(() => {
    const { blocks, endMs } = this.manifest.value;
    return { fromMs: blocks.tracks[0]?.firstMs ?? 0, toMs: endMs ?? blocks.tracks.at(-1)?.lastMs ?? 0 };
  });
  /** The stretch that counts, if an admin has chosen one. */
  readonly trim = computed<Span | undefined>(() => {
    const { trim } = this.manifest.value.corrections ?? {};
    if (!trim) return undefined;
    const whole = this.span.value;
    const [fromMs, toMs] = [Math.max(trim.fromMs, whole.fromMs), Math.min(trim.toMs, whole.toMs)];
    return fromMs < toMs ? { fromMs, toMs } : undefined;
  });

  constructor(
    public source: PackageSource,
    contents: Contents,
  ) {
    this.contents = signal(contents);
  }

  /** Whether the game's own reports of kills stand in for verdicts. They do not while those are on their way. */
  get showsReports(): boolean {
    return !this.verdicts.value && this.whyNoVerdicts.value !== 'loading';
  }

  /** The time up to which things have happened at a moment. The last moment has those that follow it by a little. */
  reachedAt(ms: number): number {
    return ms >= this.span.value.toMs ? Infinity : ms;
  }

  /** The scene at a moment, if its chunks are at hand. If they are not, they are sent for. */
  sceneAt(ms: number): Scene | undefined {
    const { blocks, mission } = this.manifest.value;
    const last = blocks.tracks.at(-1);
    if (!last && ms <= 0) return EMPTY_SCENE;
    if (!last || ms > last.lastMs) return { ms, frame: Infinity, actors: new Map(), blank: true };
    const tracks = this.tracks.value;
    const ticks = tracks.around(ms);
    if (!ticks) return undefined;
    const { from, to } = ticks;
    // Rows turn dead up to a frame after the kill.
    const fallen = between(this.deaths.value, from.ms - mission.frameSeconds * 1000 - 1, this.reachedAt(ms));
    return buildScene(this.roster.value, ms, from, to, {
      fallen: new Set(fallen.map(({ victim }) => victim)),
      lastSeen: (id) =>
        tracks.lastSeen(id, from) ??
        this.deaths.value.findLast((death) => death.victim === id && death.ms <= ms)?.loss?.at,
    });
  }

  async loadScene(ms: number): Promise<Scene> {
    await this.tracks.value.load(ms);
    return this.sceneAt(ms) ?? this.loadScene(ms);
  }

  /** Those that are at hand. The rest are sent for. */
  shotsBetween(fromMs: number, toMs: number): Shot[] {
    return this.shotBlocks(fromMs, toMs).flatMap((block) =>
      between(this.caches.value.shots.get(block) ?? [], fromMs, toMs),
    );
  }

  async loadShots(fromMs: number, toMs: number): Promise<Shot[]> {
    const blocks = await Promise.all(this.shotBlocks(fromMs, toMs).map((block) => this.caches.value.shots.load(block)));
    return blocks.flatMap((shots) => between(shots, fromMs, toMs));
  }

  /** Brings the events, markers and the like up to date. The first frame does not wait for them. */
  async loadSeries(): Promise<void> {
    const { blocks } = this.manifest.value;
    const outcomes = await Promise.allSettled([
      this.markerChanges.show(blocks.markers),
      this.events.show(blocks.events),
      this.telemetry.show(blocks.telemetry),
      this.chat.show(blocks.chat),
      this.loadVerdicts(),
    ]);
    // The shots are the largest and only shade the timeline, so they come last.
    outcomes.push(...(await Promise.allSettled([this.gunfire.show(this.manifest.peek().blocks.shots)])));
    this.seriesFailure.value = outcomes.find((outcome) => outcome.status === 'rejected')?.reason;
  }

  /** Carries on from another source, as when a live mission has become a package. */
  switchTo(source: PackageSource, contents: Contents): void {
    this.source = source;
    this.verdictsRequest = undefined;
    for (const series of [this.events, this.chat, this.telemetry, this.gunfire, this.markerChanges]) series.forget();
    batch(() => {
      this.caches.value = this.newCaches();
      // They stay until the new ones have come.
      this.readVerdicts.value = this.verdicts.peek();
      this.contents.value = contents;
    });
  }

  private async loadVerdicts(): Promise<void> {
    if (this.contents.peek().verdicts) return;
    this.verdictsRequest ??= this.fetchVerdicts(this.source);
    return this.verdictsRequest;
  }

  private async fetchVerdicts(source: PackageSource): Promise<void> {
    try {
      const verdicts = parseJson<Verdicts>(await source.read(VERDICTS_ENTRY));
      if (source === this.source) this.readVerdicts.value = verdicts;
    } catch (error) {
      if (source !== this.source) return;
      this.whyNoVerdicts.value = error instanceof MissingEntry ? 'missing' : 'failed';
      if (error instanceof MissingEntry) return;
      this.verdictsRequest = undefined;
      throw error;
    }
  }

  private shotBlocks(fromMs: number, toMs: number): Block[] {
    return this.manifest.value.blocks.shots.filter((block) => block.firstMs <= toMs && block.lastMs > fromMs);
  }

  private newCaches() {
    const onSettled = (error?: unknown) =>
      batch(() => {
        this.failure.value = error;
        this.arrivals.value++;
      });
    return {
      chunks: new BlockCache(async (entry) => decodeChunk(await this.source.read(entry)), ROWS_KEPT, onSettled),
      shots: new BlockCache(async (entry) => decodeShots(await this.source.read(entry)), SHOTS_KEPT, onSettled),
    };
  }

  private async json<T>(entry: string): Promise<T[]> {
    return parseJson<T[]>(await this.source.read(entry));
  }

  private async unlessWithheld(entry: string): Promise<MissionEvent[]> {
    try {
      return this.chatWithheld ? [] : await this.json<MissionEvent>(entry);
    } catch (error) {
      if (!(error instanceof MissingEntry)) throw error;
      this.chatWithheld = true;
      return [];
    }
  }
}
