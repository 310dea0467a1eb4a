import { computed, effect, signal, untracked } from '@preact/signals';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { EMPTY_SCENE } from '../../mission/scene';
import { showsFaction } from '../../rendering/display';
import type { Surface } from '../../rendering/Surface';
import { recordingUrl } from '../../site/recordings';
import { request } from '../../site/request';
import { stopAll } from '../../ui/stopAll';
import { randomId } from '../identity';
import type { Point } from '../notes/types';
import { viewOnScreen } from '../order/stepView';
import { MAX_PROSE, MAX_TITLE } from '../order/types';
import type { Review } from '../Review';
import { type Evidence, type Fire, fireEvidence, inWords, type Line, zoneEvidence } from './evidence';
import { findVisits, OVERHEAD } from './findVisits';
import { partiesOf, partyOf } from './parties';
import { drawnZone, markerZones, POINT_RADIUS } from './zones';

const placeOf = ([east, north]: Point) => ({ east, north });

/** Finds the evidence that the link's `referee` asks for: `fire-p12.0-s40.0`, or `zone-` and a zone's key. */
export class RefereeSession {
  readonly replay;
  readonly evidence = signal<Evidence | 'working' | 'failed' | undefined>(undefined);
  /** Counts the requests to look again, after a failure or as a mission runs. */
  readonly attempts = signal(0);
  private readonly key = computed(() => this.replay.display.value.referee ?? '');
  private readonly side = computed(() => this.replay.display.value.side);
  readonly kind = computed<'fire' | 'zone'>(() => (this.key.value.startsWith('zone') ? 'zone' : 'fire'));
  readonly chosen = computed(() => {
    const [, one = '', other = ''] = this.key.value.split('-');
    return this.kind.value === 'zone' ? [this.key.value.slice('zone-'.length)] : [one, other];
  });
  readonly parties = computed(() => partiesOf(this.replay.recording.roster.value));
  private readonly marked = computed(() => markerZones(this.replay.recording.markerChanges.items.value));
  private readonly areas = computed(() => this.review.notebook.drawings.value.filter(({ shape }) => shape === 'area'));
  /** Drawn ones first, then the markers that are areas. */
  readonly zones = computed(() => {
    const { recording, startMs } = this.replay;
    const drawn = this.areas.value.map((area) =>
      drawnZone(area, t('referee.drawn', { time: formatElapsed(area.fromMs - startMs) })),
    );
    const marked = this.marked.value.filter(({ faction }) =>
      showsFaction({ side: this.side.value }, recording.roster.value.faction(faction)),
    );
    return [...drawn, ...marked.sort((a, b) => Number(a.isPoint) - Number(b.isPoint))];
  });
  private readonly zone = computed(() => this.zones.value.find(({ key }) => `zone-${key}` === this.key.value));

  constructor(readonly review: Review) {
    this.replay = review.replay;
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    const { replay, review } = this;
    const hasZone = computed(() => this.zone.value !== undefined);
    const corrections = computed(() => JSON.stringify(replay.recording.manifest.value.corrections));
    let known = new Set(this.areas.peek().map(({ id }) => id));
    return stopAll([
      effect(() => {
        // Read only to be told of changes.
        [this.key.value, hasZone.value, this.attempts.value, corrections.value, replay.hidesKills.value];
        [this.side.value, replay.ground.hasHeights.value];
        return untracked(() => this.look());
      }),
      this.areas.subscribe((areas) => {
        const drawn = areas.find(({ id }) => !known.has(id));
        known = new Set(areas.map(({ id }) => id));
        if (!drawn || this.kind.peek() !== 'zone' || review.pen.mode.peek() !== 'area') return;
        review.pen.mode.value = undefined;
        this.choose('zone', drawnZone(drawn, '').key);
      }),
      replay.viewport.overlay({ draw: (surface: Surface, { ms }: { ms: number }) => this.outline(surface, ms) }),
    ]);
  }

  choose(kind: 'fire' | 'zone', ...keys: string[]): void {
    this.replay.change({ referee: [kind, ...keys].join('-') });
  }

  chooseZone(key: string): void {
    this.choose('zone', key);
    const zone = this.zone.peek();
    const outline = zone?.outlineAt(this.replay.playback.ms.peek()) ?? zone?.outlineAt(zone.fromMs);
    if (outline) this.replay.showPlaces(outline.map(placeOf));
  }

  async open({ ms, entities, at }: Line): Promise<void> {
    const { replay } = this;
    replay.beforeJump();
    replay.playback.pause();
    replay.reveal(ms);
    replay.playback.seek(ms);
    const { actors } = await replay.recording.loadScene(ms).catch(() => EMPTY_SCENE);
    replay.showPlaces([...entities.flatMap((id) => actors.get(id) ?? []), ...(at ? [at] : [])]);
  }

  /** The step shows what is on the screen, and the ruling is its note. */
  save(evidence: Evidence, ruling: string): void {
    this.review.order.add({
      ...viewOnScreen(this.replay),
      id: randomId(),
      title: evidence.title.slice(0, MAX_TITLE),
      text: inWords(evidence, this.replay.startMs, MAX_PROSE),
      comment: ruling.trim() && t('referee.ruled', { ruling: ruling.trim() }),
    });
  }

  private look(): () => void {
    const stop = new AbortController();
    const work =
      this.kind.value === 'zone' ? this.zone.value && this.lookAtZone(stop.signal) : this.lookAtFire(stop.signal);
    this.evidence.value = work && 'working';
    work
      ?.catch(() => 'failed' as const)
      .then((found) => {
        if (!stop.signal.aborted) this.evidence.value = found;
      });
    this.replay.viewport.renderer?.redraw();
    return () => stop.abort();
  }

  private get frameSeconds(): number {
    return Number(this.replay.recording.manifest.value.mission.frameSeconds.toFixed(1));
  }

  private lookAtFire(signal: AbortSignal): Promise<Evidence> | undefined {
    const { recording, details, startMs } = this.replay;
    const [one, other] = this.chosen.value.map((key) => partyOf(recording.roster.value, key));
    if (!one || !other || !details.value || window.hotwashOffline) return undefined;
    return request(recordingUrl(details.value.id, `/debrief/fire/${one.key}/${other.key}`), { signal })
      .then((response) => response.json())
      .then((fire: Fire) => fireEvidence(fire, [one.name, other.name], startMs, this.frameSeconds));
  }

  private async lookAtZone(signal: AbortSignal): Promise<Evidence> {
    const { recording } = this.replay;
    // Without all of a marker's moves, and the verdicts on who is who, the list would be wrong.
    await recording.loadSeries();
    const zone = this.zone.value;
    if (!zone || recording.seriesFailure.value) throw new Error('The zone or the verdicts are missing.');
    const caveats = [t('referee.caveat.overhead', { metres: OVERHEAD })];
    if (zone.isPoint) caveats.push(t('referee.caveat.point', { metres: POINT_RADIUS }));
    const side = this.side.value;
    if (side) caveats.push(t('referee.caveat.side'));
    const visits = await findVisits(this.replay, zone, signal);
    const shown = visits.filter(({ who }) => showsFaction({ side }, who.faction));
    return zoneEvidence(shown, zone.name, this.frameSeconds, caveats);
  }

  private outline(surface: Surface, ms: number): void {
    const outline = this.zone.peek()?.outlineAt(ms);
    if (!outline) return;
    surface.context.beginPath();
    for (const point of outline) surface.context.lineTo(...surface.project(placeOf(point)));
    surface.context.closePath();
    surface.stroke(surface.palette.accent, 2);
  }
}
