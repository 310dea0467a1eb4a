import type { Place } from '../mission/grid';
import { type Actor, isAirborneKind, type Scene } from '../mission/scene';
import type { HeightDatum } from '../recording/verdicts';
import { fetchFromMap, type MapDescription } from '../site/maps';
import { elevationOf, type Located } from '../terrain/elevation';
import type { Ground } from '../terrain/Ground';
import { Heights } from '../terrain/Heights';

/** The whole terrain is fetched with about this many points a side, and finely only near the camera. */
const OVERVIEW_POINTS = 256;
/** An aircraft whose height was not recorded is shown this many seconds' flight up, so that it lands as it slows. */
const GUESSED_SECONDS = 1.5;
const HIGHEST_GUESS_METRES = 120;
/** A plane stands for the ground as badly as a survey of this step would. */
const STEP_OF_A_PLANE = 400;

/** The ground that the 3D view stands on: a terrain's heights as far as they have come, or else a plane. */
export class Land {
  readonly survey: MapDescription | undefined;
  /** Metres between its points. */
  readonly step: number;
  readonly seaLevel: number;
  /** Counts the heights that were asked for before they had come. */
  misses = 0;
  private readonly fine?: Heights;
  private readonly overview?: Heights;
  private readonly missing: Promise<void>[] = [];
  private readonly asked = new WeakSet<Promise<void>>();
  private datum: HeightDatum | undefined;
  /** Without a terrain, how high most people are. */
  private floor = 0;

  constructor(
    private readonly ground: Ground,
    private readonly waitFor: (request: Promise<unknown>) => void,
  ) {
    const survey = ground.survey.peek();
    const lattice = survey?.heights;
    this.survey = survey;
    this.fine = ground.heights.peek();
    this.overview = this.fine;
    this.step = lattice?.step ?? Infinity;
    this.seaLevel = survey?.seaLevel ?? -Infinity;
    if (!lattice) return;
    const every = 2 ** Math.ceil(Math.log2((Math.max(lattice.columns, lattice.rows) - 1) / OVERVIEW_POINTS));
    if (every <= 1) return;
    const [columns, rows] = [lattice.columns, lattice.rows].map((points) => Math.ceil((points - 1) / every) + 1);
    this.overview = new Heights({ ...lattice, columns, rows, step: lattice.step * every }, (x, y) =>
      fetchFromMap(survey, `/heights/${x}/${y}`, `&every=${every}`),
    );
  }

  /** Takes what is needed to place those in a scene. */
  prepare(scene: Scene, datum: HeightDatum | undefined): void {
    this.datum = datum;
    if (this.fine || datum !== 'sea') return;
    const heights = [...scene.actors.values()].filter((actor) => !isAirborneKind(actor.vehicle ?? actor));
    this.floor = heights.map(({ up }) => up).sort((a, b) => a - b)[heights.length >> 1] ?? 0;
  }

  /** Under water, the bed's. `detail` is the finest step that matters. Beyond the terrain, its edge goes on. */
  bedAt(place: Place, detail = 0): number {
    const { fine, overview, missing } = this;
    if (!fine || !overview) return 0;
    const { west, south, step, columns, rows } = fine.lattice;
    const east = Math.min(Math.max(place.east, west), west + (columns - 1) * step);
    const north = Math.min(Math.max(place.north, south), south + (rows - 1) * step);
    const isFine = detail < overview.lattice.step && east === place.east && north === place.north;
    const height = (isFine ? fine.atHand(place, missing) : undefined) ?? overview.atHand({ east, north }, missing);
    if (missing.length > 0) this.noteMisses();
    return height ?? 0;
  }

  /** The ground, or the sea over it. */
  readonly surfaceAt = (place: Place, detail = 0): number => Math.max(this.bedAt(place, detail), this.seaLevel);

  /** Nothing where it is unknown. */
  aboveGround(located: Located): number | undefined {
    const { aboveGround } = this.ground.elevation(located, this.datum);
    if (aboveGround !== undefined || this.datum !== 'sea') return aboveGround;
    if ('identity' in located && !isAirborneKind(located.vehicle ?? located)) return 0;
    const surface = this.fine ? this.surfaceAt(located) : this.floor;
    return elevationOf(located, 'sea', { bed: surface, surface, step: STEP_OF_A_PLANE }).aboveGround;
  }

  /** How far above the ground it is drawn. */
  clearanceOf(located: Located): number {
    const known = this.aboveGround(located);
    if (known !== undefined) return known;
    const { speed } = (located as Actor).vehicle ?? (located as Actor);
    return Math.min(HIGHEST_GUESS_METRES, speed * GUESSED_SECONDS);
  }

  private noteMisses(): void {
    this.misses++;
    for (const request of this.missing.splice(0)) {
      if (!this.asked.has(request)) this.waitFor(request);
      this.asked.add(request);
    }
  }
}
