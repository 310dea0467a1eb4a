import { computed, signal } from '@preact/signals';
import { clamp } from '../mission/clamp';
import type { Place } from '../mission/grid';
import type { HeightDatum } from '../recording/verdicts';
import { fetchFromMap, type MapDescription, type PlaceName } from '../site/maps';
import { type Elevation, elevationOf, type Footing, type Located } from './elevation';
import { Heights } from './Heights';

/** The ground between two points, and whether it hides one from the other. */
export interface SightLine {
  metres: number;
  /** Evenly spaced, from one end to the other. */
  heights: number[];
  /** Metres between the points at which the ground was measured. */
  step: number;
  /** The line's own height at each end. */
  eye: number;
  target: number;
  /** Metres from the eye to where the ground first rises through the line. */
  blockedAt?: number;
}

/** An end of a sight line. `up` is its height above the sea; without one, it stands on the ground. */
export interface Standpoint extends Place {
  up?: number;
}

const EYE_HEIGHT = 1.7;
const FEWEST_SAMPLES = 16;
const MOST_SAMPLES = 1000;

/** What is known of the terrain under a mission. */
export class Ground {
  /** The best first. They arrive after the first frame. */
  readonly maps = signal<MapDescription[]>([]);
  /** The names that leaders have given. */
  readonly named = signal<PlaceName[]>([]);
  /** Counts the changes to them that the server has saved, each of which rewords the debrief. */
  readonly renamings = signal(0);
  /** Counts the blocks of heights that have arrived, so that whatever lacked one can look again. */
  readonly arrivals = signal(0);

  /** Imagery tells of heights too, but they may be those of the other game's terrain of that name. */
  readonly survey = computed(() => this.maps.value.find((map) => map.kind === 'survey' && map.heights));
  readonly heights = computed(() => {
    const map = this.survey.value;
    const onArrival = () => this.arrivals.value++;
    return map?.heights && new Heights(map.heights, (x, y) => fetchFromMap(map, `/heights/${x}/${y}`), onArrival);
  });

  readonly hasHeights = computed(() => this.heights.value !== undefined);
  /** Nothing where the origin of the game's own grid is not known. */
  readonly grid = computed(() => this.maps.value.find((map) => map.grid)?.grid);
  readonly places = computed(() => [
    ...this.named.value,
    ...(this.maps.value.find((map) => map.places.length > 0)?.places ?? []),
  ]);

  /** Under water, the bed's. Resolves to nothing where it is unknown. */
  async heightAt(place: Place): Promise<number | undefined> {
    return this.heights.value?.at(place).catch(() => undefined);
  }

  /** How high something is, by the heights that are at hand. Those that are not are sent for: see `arrivals`. */
  elevation(located: Located, datum: HeightDatum | undefined): Elevation {
    return elevationOf(located, datum, this.footingOn(this.heights.value?.atHand(located)));
  }

  /** The height above the sea of a recording's position. Resolves to nothing where it was not recorded, or is unknown. */
  async altitudeOf(located: Located, datum: HeightDatum | undefined): Promise<number | undefined> {
    if (datum !== 'sea' && datum !== 'ground') return undefined;
    return elevationOf(located, datum, this.footingOn(await this.heightAt(located))).aboveSea;
  }

  private footingOn(bed: number | undefined): Footing | undefined {
    const survey = this.survey.value;
    if (bed === undefined) return undefined;
    return { bed, surface: Math.max(bed, survey?.seaLevel ?? bed), step: survey?.heights?.step ?? 0 };
  }

  /** Between the eyes of two who stand. Resolves to nothing where heights are unknown. */
  async sight(from: Standpoint, to: Standpoint): Promise<SightLine | undefined> {
    const survey = this.survey.value;
    if (!survey?.heights) return undefined;
    const metres = Math.hypot(to.east - from.east, to.north - from.north);
    const last = clamp(Math.ceil((2 * metres) / survey.heights.step), FEWEST_SAMPLES, MOST_SAMPLES);
    const beds = await Promise.all(
      Array.from({ length: last + 1 }, (_, index) =>
        this.heightAt({
          east: from.east + ((to.east - from.east) * index) / last,
          north: from.north + ((to.north - from.north) * index) / last,
        }),
      ),
    );
    if (!beds.every((bed) => bed !== undefined)) return undefined;
    const heights = beds.map((bed) => Math.max(bed, survey.seaLevel ?? bed));
    // A survey is coarser than the ground that people stand on, so nobody is taken to be below it.
    const eye = Math.max(heights[0], from.up ?? heights[0]) + EYE_HEIGHT;
    const target = Math.max(heights[last], to.up ?? heights[last]) + EYE_HEIGHT;
    const blocked = heights.findIndex((height, index) => height > eye + ((target - eye) * index) / last);
    return {
      metres,
      heights,
      step: survey.heights.step,
      eye,
      target,
      blockedAt: blocked < 0 ? undefined : (metres * blocked) / last,
    };
  }
}
