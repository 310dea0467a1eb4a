import { computed, signal } from '@preact/signals';
import type { Place } from '../mission/grid';
import type { HeightDatum } from '../recording/verdicts';
import { fetchFromMap, type MapDescription, type PlaceName } from '../site/maps';
import { carrierOf, type Elevation, elevationOf, type Footing, type Located } from './elevation';
import { Heights } from './Heights';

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
    const heights = this.heights.value;
    const carrier = carrierOf(located);
    const footing = this.footingOn(heights?.atHand(located));
    if (footing && carrier?.leg && datum === 'ground') {
      const { from, to, share } = carrier.leg;
      const [first = footing.bed, last = footing.bed] = [heights?.atHand(from), heights?.atHand(to)];
      footing.bedOfLeg = first + (last - first) * share;
    }
    return elevationOf(located, datum, footing);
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
}
