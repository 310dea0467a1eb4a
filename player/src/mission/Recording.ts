import { batch, computed, signal } from '@preact/signals';
import { decodeChunk } from '../recording/decodeChunk';
import { decodeShots } from '../recording/decodeShots';
import { MissingEntry, type PackageSource, parseJson } from '../recording/source';
import type { Block, Contents, MarkerChange, MissionEvent, Shot, Span, Telemetry } from '../recording/types';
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
  private readonly markerChanges = new Series((entry) => this.json<MarkerChange>(entry));

  private readonly caches = signal(this.newCaches());
  private chatWithheld = false;

  readonly manifest = computed(() => this.contents.value.manifest);
  readonly markers = computed(() => new MarkerHistory(this.markerChanges.items.value));
  readonly tracks = computed(() => new Tracks(this.manifest.value, this.caches.value.chunks));

  // Apart, so that the roster is not rebuilt each time a live mission grows by a tick.
  private readonly entities = computed(() => this.contents.value.entities);
  private readonly names = computed(() => this.contents.value.names);
  private readonly factions = computed(() => this.manifest.value.mission.factions);
  readonly roster = computed(() => new Roster(this.entities.value, this.names.value, this.factions.value));

  readonly span = computed<Span>(() => {
    const { tracks } = this.manifest.value.blocks;
    return { fromMs: tracks[0]?.firstMs ?? 0, toMs: tracks.at(-1)?.lastMs ?? 0 };
  });

  constructor(
    private source: PackageSource,
    contents: Contents,
  ) {
    this.contents = signal(contents);
  }

  /** The scene at a moment, if its chunks are at hand. If they are not, they are sent for. */
  sceneAt(ms: number): Scene | undefined {
    if (this.manifest.value.blocks.tracks.length === 0) return EMPTY_SCENE;
    const ticks = this.tracks.value.around(ms);
    return ticks && buildScene(this.roster.value, ms, ticks.from, ticks.to);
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
    ]);
    // The shots are the largest and only shade the timeline, so they come last.
    outcomes.push(...(await Promise.allSettled([this.gunfire.show(this.manifest.peek().blocks.shots)])));
    this.seriesFailure.value = outcomes.find((outcome) => outcome.status === 'rejected')?.reason;
  }

  /** Carries on from another source, as when a live mission has become a package. */
  switchTo(source: PackageSource, contents: Contents): void {
    this.source = source;
    for (const series of [this.events, this.chat, this.telemetry, this.gunfire, this.markerChanges]) series.forget();
    batch(() => {
      this.caches.value = this.newCaches();
      this.contents.value = contents;
    });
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
