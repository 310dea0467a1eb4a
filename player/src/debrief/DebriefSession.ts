import { batch, computed, effect, signal } from '@preact/signals';
import type { Span } from '../recording/types';
import { type Link, parseLink } from '../replay/link';
import type { Replay } from '../replay/Replay';
import { recordingUrl } from '../site/recordings';
import { request } from '../site/request';
import { stopAll } from '../ui/stopAll';
import { stretchOf } from './agenda/pacing';
import { Tour } from './agenda/Tour';
import { frameBox } from './camera';
import { parseHeatKey } from './heat/key';
import { parseIncidentKey } from './incident/key';
import { SlowMotion } from './incident/SlowMotion';
import { LazyValue } from './LazyValue';
import type { Chapter, Debrief, HeatLayer } from './types';

const FIRST_SHOWN = { stats: 'people', chart: 'strength', heat: 'deaths' };

const NEAR_SECONDS = 60;

/** The debrief's part of a replay. What is open lies in the replay's display, so links and rooms carry it. */
export class DebriefSession {
  readonly analysis = new LazyValue(async () => {
    const [debrief] = await Promise.all([this.fetch<Debrief>('/debrief'), this.loadViews()]);
    return debrief;
  });
  readonly heat = new LazyValue(async () => (await this.fetch<{ layers: HeatLayer[] }>('/debrief/heat')).layers);
  readonly tour: Tour;
  readonly incident: SlowMotion;
  readonly order = signal<'time' | 'rank'>('time');
  /** How much of an idle start was skipped. */
  readonly skippedMs = signal(0);

  /** A running mission and a local file have no analysis. */
  readonly available = computed(() => this.replay.details.value !== undefined && this.replay.status.value === 'ready');
  readonly chapters = computed(() => {
    const agenda = this.analysis.result.value?.agenda ?? [];
    return this.order.value === 'time' ? agenda : agenda.toSorted((a, b) => a.rank - b.rank);
  });
  readonly highlights = computed(() => this.analysis.result.value?.agenda.filter(({ highlight }) => highlight) ?? []);
  /** The open chapter, unless the playhead has gone far from it. */
  readonly chapter = computed(() => {
    const { display, playback } = this.replay;
    const chapter = this.chapters.value.find(({ id }) => id === display.value.chapter);
    const near = ({ startSeconds, endSeconds }: Chapter, ms: number) =>
      ms >= this.msAt(startSeconds - NEAR_SECONDS) && ms <= this.msAt(endSeconds + NEAR_SECONDS);
    return chapter && near(chapter, playback.ms.value) ? chapter : undefined;
  });

  /** The analysis is held back until `loadViews` has brought the code and styles that show it. */
  constructor(
    readonly replay: Replay,
    private readonly loadViews: () => Promise<void>,
  ) {
    this.tour = new Tour(replay.playback, (chapter) => this.show(chapter));
    this.incident = new SlowMotion(replay, this.tour);
  }

  /** Loads the analysis once a frame is drawn and the mission is over. Runs until the returned function is called. */
  run(): () => void {
    const opened = parseLink(location.search);
    const { drawn, playback, recording, led, display } = this.replay;
    const timeless = opened.ms === undefined && !opened.loop;
    const skips = timeless && this.available.value && !recording.trim.value;
    const corrections = computed(() => JSON.stringify(recording.manifest.value.corrections));
    const { seeks } = playback;
    if (timeless) this.showLinkedIncident(opened);

    return stopAll([
      effect(() => {
        if (drawn.value && this.available.value) this.analysis.load();
      }),
      this.analysis.result.subscribe((debrief) => {
        const untouched = playback.seeks === seeks && !playback.playing.value && !led.value;
        if (!debrief || !timeless || !untouched) return;
        const chapter = debrief.agenda.find(({ id }) => id === opened.display.chapter);
        if (chapter) this.goToStartOf(chapter, !opened.camera);
        else if (debrief.idleSeconds > 0 && skips) this.skipTo(this.msAt(debrief.idleSeconds), !opened.camera);
      }),
      // A link, or a presenter who has let go, can leave behind the speed of a tour that is not running here.
      effect(() => {
        const inUse = led.value || this.tour.current.value || display.value.incident || display.value.step;
        if (playback.ownSpeed.value && !inUse) playback.returnSpeed();
      }),
      corrections.subscribe(() => {
        this.skippedMs.value = 0;
        this.analysis.refresh();
        this.heat.refresh();
      }),
      () => this.tour.leave(),
    ]);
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
    if (chapters.length === 0) return;
    this.replay.beforeJump();
    this.incident.close();
    this.tour.start(chapters);
  }

  toggleHighlights(): void {
    if (this.tour.current.value) this.closeChapter();
    else this.play(this.highlights.value);
  }

  /** Moves within the tour, or else along the agenda from the open chapter or the playhead. */
  goToChapter(direction: 1 | -1): void {
    if ((this.tour.current.value?.chapters.length ?? 0) > 1) {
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

  /** Opens the statistics, the charts or the heat map, or closes them. */
  toggle(view: keyof typeof FIRST_SHOWN): void {
    if (!this.available.value) return;
    const { replay } = this;
    const opens = !replay.display.value[view];
    batch(() => {
      if (view === 'stats') {
        this.tour.end();
        this.incident.close();
      }
      if (view === 'stats' || opens) replay.change({ moments: undefined, stats: undefined });
      if (view === 'heat') {
        const { heat, hidden } = replay.display.value;
        replay.change({ hidden: hidden.filter((layer) => !parseHeatKey(heat).hid.includes(layer)) });
      }
      replay.change({ [view]: opens ? FIRST_SHOWN[view] : undefined });
    });
  }

  closeUppermost(): void {
    const { incident, moments, stats, chapter, chart, heat } = this.replay.display.value;
    if (incident) this.incident.close();
    else if (moments) this.replay.change({ moments: undefined });
    else if (stats) this.replay.change({ stats: undefined });
    else if (chapter && this.chapter.value) this.closeChapter();
    else if (chart) this.toggle('chart');
    else if (heat) this.toggle('heat');
    else if (chapter) this.closeChapter();
  }

  private show(chapter: Chapter): Span {
    const { replay } = this;
    return batch(() => {
      this.incident.close();
      replay.change({ chapter: chapter.id, stats: undefined, moments: undefined });
      replay.playback.loop.value = undefined;
      return this.goToStartOf(chapter, true);
    });
  }

  private goToStartOf(chapter: Chapter, reframes: boolean): Span {
    const { replay } = this;
    const stretch = stretchOf(chapter, replay.recording.span.value, replay.playback.span);
    replay.playback.seek(stretch.fromMs);
    if (reframes && chapter.box) frameBox(replay, chapter.box);
    else if (reframes) replay.wantsFraming.value = true;
    return stretch;
  }

  private showLinkedIncident({ display, camera }: Link): void {
    const incident = parseIncidentKey(display.incident);
    if (!incident) return;
    this.incident.show(incident.victim, incident.ms, incident.isHit, !camera);
    this.replay.playback.pause();
  }

  private skipTo(ms: number, reframes: boolean): void {
    const { playback, startMs } = this.replay;
    playback.seek(ms);
    this.skippedMs.value = playback.ms.value - startMs;
    if (reframes) this.replay.wantsFraming.value = true;
  }

  private async fetch<T>(path: string): Promise<T> {
    return (await request(recordingUrl(this.replay.details.peek()?.id ?? '', path))).json();
  }
}
