import { batch, computed, effect, signal } from '@preact/signals';
import type { Span } from '../archive/types';
import type { Place } from '../map/framing';
import type { LogEntry } from '../mission/log';
import { EMPTY_SCENE } from '../mission/scene';
import { recordingUrl } from '../replay/api';
import type { Link } from '../replay/link';
import type { Replay } from '../replay/Replay';
import { request } from '../request';
import { stretchOf } from './agenda/pacing';
import { Tour } from './agenda/Tour';
import { views } from './code';
import { Fetched } from './Fetched';
import { findKill, incidentKey, incidentStretch } from './incident/key';
import type { Box, Chapter, Debrief, HeatLayer } from './types';

const SLOW_MOTION = 0.5;
const FIRST_SHOWN = { stats: 'people', chart: 'strength', heat: 'deaths' };
/** In metres a pixel. */
const CLOSEST = { chapter: 0.4, incident: 0.12 };

/** The debrief's part of a sitting. What is open lies in the replay's display, so links and rooms carry it. */
export class Debriefing {
  readonly analysis = new Fetched(async () => {
    const [debrief] = await Promise.all([this.fetch<Debrief>('/debrief'), views.load()]);
    return debrief;
  });
  readonly heat = new Fetched(async () => (await this.fetch<{ layers: HeatLayer[] }>('/debrief/heat')).layers);
  readonly tour: Tour;
  readonly order = signal<'time' | 'rank'>('time');
  /** How much of an idle start was skipped, until the viewer moves on. */
  readonly skippedMs = signal(0);

  /** A running mission and a local file have no analysis. */
  readonly available = computed(() => this.replay.details.value !== undefined && this.replay.status.value === 'ready');
  readonly hidesKills = computed(() => this.replay.details.value?.hideKills ?? false);
  readonly chapters = computed(() => {
    const agenda = this.analysis.result.value?.agenda ?? [];
    return this.order.value === 'time' ? agenda : agenda.toSorted((a, b) => a.rank - b.rank);
  });
  readonly highlights = computed(() => this.analysis.result.value?.agenda.filter(({ highlight }) => highlight) ?? []);
  readonly chapter = computed(() => this.chapters.value.find(({ id }) => id === this.replay.display.value.chapter));
  readonly incident = computed(() => findKill(this.replay.kills.value, this.replay.display.value.incident));
  private speedBeforeIncident = 1;

  constructor(private readonly replay: Replay) {
    this.tour = new Tour(replay.playback, (chapter) => this.show(chapter));
  }

  /** Loads the analysis once a frame is drawn and the mission is over. Runs until the returned function is called. */
  run(opened: Link): () => void {
    const { drawn, playback, mirrorings } = this.replay;
    const { seeks } = playback;
    const skips = opened.ms === undefined && !opened.loop && this.available.value;

    const stops = [
      effect(() => {
        if (drawn.value && this.available.value) this.analysis.load();
      }),
      this.analysis.result.subscribe((debrief) => {
        const untouched = playback.seeks === seeks && !playback.playing.value && mirrorings.value === 0;
        if (debrief && skips && untouched) this.skipIdleStart(debrief, !opened.camera);
      }),
      mirrorings.subscribe(() => this.tour.leave()),
      () => this.tour.leave(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** The recording's own time, from the debrief's. */
  msAt(seconds: number): number {
    return this.replay.startMs + Math.round(seconds * 1000);
  }

  openChapter(chapter: Chapter): void {
    this.replay.beforeJump();
    this.tour.end();
    this.show(chapter);
  }

  closeChapter(): void {
    this.tour.end();
    this.replay.change({ chapter: undefined });
  }

  play(chapters: Chapter[]): void {
    this.replay.beforeJump();
    this.closeIncident();
    this.tour.start(chapters);
  }

  toggleHighlights(): void {
    if (this.tour.stop.value) this.closeChapter();
    else this.play(this.highlights.value);
  }

  /** Moves within the tour, or else along the agenda from the open chapter or the playhead. */
  goToChapter(direction: 1 | -1): void {
    if ((this.tour.stop.value?.chapters.length ?? 0) > 1) {
      this.tour.move(direction);
      return;
    }
    const chapters = this.chapters.value;
    const open = this.chapter.value;
    const lies = ({ startSeconds }: Chapter) =>
      (this.msAt(startSeconds) - this.replay.playback.ms.value) * direction > 0;
    const nearest = direction > 0 ? chapters.find(lies) : chapters.findLast(lies);
    const chapter = open ? chapters[chapters.indexOf(open) + direction] : nearest;
    if (chapter) this.openChapter(chapter);
  }

  examine({ victim, ms }: LogEntry): void {
    if (victim) this.openIncident(victim.id, ms);
  }

  /** Loops the seconds around a kill in slow motion, with both parties in view. */
  async openIncident(victim: number, ms: number): Promise<void> {
    const { replay } = this;
    const { playback, recording } = replay;
    const key = incidentKey(victim, ms);
    const { fromMs, toMs } = incidentStretch(ms, recording.manifest.value.mission.frameSeconds);
    replay.beforeJump();
    batch(() => {
      this.tour.leave();
      if (!replay.display.value.incident) this.speedBeforeIncident = playback.speed.value;
      replay.select(undefined);
      replay.change({ incident: key });
      playback.seek(fromMs);
      playback.loopBetween(fromMs, toMs);
      playback.speed.value = SLOW_MOTION;
      playback.reversed.value = false;
      playback.playing.value = true;
    });
    // A chunk that fails to load is reported by the stage.
    const { actors } = await recording.loadScene(ms).catch(() => EMPTY_SCENE);
    if (replay.display.value.incident !== key) return;
    const parties = [victim, this.incident.value?.by?.id].flatMap((id) => actors.get(id ?? -1) ?? []);
    this.frame(parties, CLOSEST.incident);
  }

  closeIncident(): void {
    const { display, playback } = this.replay;
    if (!display.value.incident) return;
    batch(() => {
      this.replay.change({ incident: undefined });
      playback.pause();
      playback.loop.value = undefined;
      playback.speed.value = this.speedBeforeIncident;
    });
  }

  /** Opens the statistics, the charts or the heat map, or closes them. */
  toggle(view: keyof typeof FIRST_SHOWN): void {
    if (!this.available.value) return;
    const { replay } = this;
    const opens = !replay.display.value[view];
    batch(() => {
      if (view === 'stats') this.closeIncident();
      if (view === 'stats' || opens) replay.change({ moments: undefined, stats: undefined });
      replay.change({ [view]: opens ? FIRST_SHOWN[view] : undefined });
    });
  }

  closeUppermost(): void {
    const { incident, moments, stats, chapter } = this.replay.display.value;
    if (incident) this.closeIncident();
    else if (moments) this.replay.change({ moments: undefined });
    else if (stats) this.replay.change({ stats: undefined });
    else if (chapter) this.closeChapter();
  }

  /** Points the camera now, and again once a panel or caption that is opening has taken its room from the map. */
  frame(places: Place[], closest = CLOSEST.chapter): void {
    const fit = () => this.replay.map.fit(places, closest);
    this.replay.letGo();
    fit();
    requestAnimationFrame(() => requestAnimationFrame(fit));
  }

  private show(chapter: Chapter): Span {
    const { replay } = this;
    const stretch = stretchOf(chapter, replay.recording.span.value);
    batch(() => {
      this.closeIncident();
      replay.change({ chapter: chapter.id, stats: undefined, moments: undefined });
      replay.playback.loop.value = undefined;
      replay.playback.seek(stretch.fromMs);
      if (chapter.box) this.frame(cornersOf(chapter.box));
      else replay.wantsFraming.value = true;
    });
    return stretch;
  }

  private skipIdleStart({ idleSeconds }: Debrief, reframes: boolean): void {
    if (idleSeconds <= 0) return;
    const { playback, startMs } = this.replay;
    playback.seek(this.msAt(idleSeconds));
    this.skippedMs.value = playback.ms.value - startMs;
    if (reframes) this.replay.wantsFraming.value = true;
  }

  private async fetch<T>(path: string): Promise<T> {
    return (await request(recordingUrl(this.replay.details.peek()?.id ?? '', path))).json();
  }
}

function cornersOf([west, south, east, north]: Box): Place[] {
  return [
    { east: west, north: south },
    { east, north },
  ];
}
