import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Span } from '../recording/types';
import { type Link, parseLink } from '../replay/link';
import type { Replay } from '../replay/Replay';
import { recordingUrl } from '../site/recordings';
import { request } from '../site/request';
import { stopAll } from '../ui/stopAll';
import { stretchOf } from './agenda/pacing';
import type { Story } from './agenda/Story';
import { Tour } from './agenda/Tour';
import { frameBox } from './camera';
import { parseHeatKey } from './heat/key';
import { parseIncidentKey } from './incident/key';
import { SlowMotion } from './incident/SlowMotion';
import { LazyValue } from './LazyValue';
import type { Chapter, Debrief, HeatLayer } from './types';

const FIRST_SHOWN = { stats: 'people', chart: 'strength', heat: 'deaths' };

const NEAR_SECONDS = 60;
const RENEW_MS = 30_000;

/** The debrief's part of a replay. What is open lies in the replay's display, so links and rooms carry it. */
export class DebriefSession {
  readonly analysis = new LazyValue(async () => {
    const [debrief] = await Promise.all([this.fetch<Debrief>('/debrief'), this.views.load()]);
    return debrief;
  });
  readonly heat = new LazyValue(async () => (await this.fetch<{ layers: HeatLayer[] }>('/debrief/heat')).layers);
  readonly tour: Tour;
  readonly incident: SlowMotion;
  /** Set until the camera has been pointed at the selected squads' routes. */
  readonly framesSquads = signal(false);
  /** Set until the playhead and the camera have gone to the player whose page has opened. */
  readonly introducesPerson = signal(false);
  /** The highlights of the player whose page is open. */
  readonly personsChapters = signal<Chapter[]>([]);
  /** How much of an idle start was skipped. */
  readonly skippedMs = signal(0);

  /** A local file has no analysis. */
  readonly available = computed(() => this.replay.details.value !== undefined);
  /** Until then, the analysis is of the mission so far, and is fetched only for those who look at it. */
  readonly final = computed(() => this.available.value && this.replay.status.value === 'ready');
  /** It changes whenever a newer debrief replaces the one shown, which `analysis.renew` asks for. */
  readonly story = computed(() => {
    const [debrief, views] = [this.analysis.result.value, this.views.result.value];
    return debrief && views && new views.Story(debrief);
  });
  /** The open chapter, unless the playhead has gone far from it. */
  readonly chapter = computed(() => {
    const { display, playback } = this.replay;
    const id = display.value.chapter;
    const chapter = this.story.value?.find(id) ?? this.personsChapters.value.find((own) => own.id === id);
    const near = ({ startSeconds, endSeconds }: Chapter, ms: number) =>
      ms >= this.msAt(startSeconds - NEAR_SECONDS) && ms <= this.msAt(endSeconds + NEAR_SECONDS);
    return chapter && near(chapter, playback.ms.value) ? chapter : undefined;
  });

  /** The analysis is held back until `views` has brought the code and styles that show it. */
  constructor(
    readonly replay: Replay,
    private readonly views: { load(): Promise<void>; result: ReadonlySignal<{ Story: typeof Story } | undefined> },
  ) {
    this.tour = new Tour(replay.playback, (chapter) => this.showStretch(chapter));
    this.incident = new SlowMotion(replay, this.tour);
  }

  /** Loads the analysis once a frame is drawn and the mission is over. Runs until the returned function is called. */
  run(): () => void {
    const opened = parseLink(location.search);
    const { drawn, playback, recording, led, display } = this.replay;
    const timeless = opened.ms === undefined && !opened.loop;
    const skips = timeless && this.final.value && !recording.trim.value && !opened.display.person;
    const corrections = computed(() => JSON.stringify(recording.manifest.value.corrections));
    const { seeks } = playback;
    if (timeless) this.showLinkedIncident(opened);
    this.framesSquads.value = !!opened.display.squads && !opened.view && !opened.display.chapter;
    this.introducesPerson.value = timeless && !!opened.display.person && !opened.display.incident;
    let told: Story | undefined;

    return stopAll([
      effect(() => {
        if (drawn.value && this.final.value) this.analysis.load();
      }),
      effect(() => (this.available.value && !this.final.value ? this.keepUp() : undefined)),
      this.story.subscribe((story) => {
        if (!story) return;
        const [was, isFirst] = [told?.find(display.value.chapter), !told];
        told = story;
        // Only the id changes, so the reader keeps their moment and their view.
        if (was && !led.value) this.replay.change({ chapter: story.heirOf(was)?.id });
        const untouched = playback.seeks === seeks && !playback.playing.value && !led.value;
        if (!isFirst || !timeless || !untouched) return;
        const chapter = story.find(opened.display.chapter);
        const idleSeconds = this.analysis.result.value?.idleSeconds;
        if (chapter) this.goTo(chapter, this.openingOf(chapter), !opened.view);
        else if (idleSeconds && skips) this.skipTo(this.msAt(idleSeconds), !opened.view);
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
      this.replay.ground.renamings.subscribe((count) => count > 0 && this.analysis.renew()),
      () => this.tour.leave(),
    ]);
  }

  /** Renews a running mission's analysis now and then, and once more when the mission is over. */
  private keepUp(): () => void {
    let timer: ReturnType<typeof setTimeout>;
    const renew = () => {
      this.analysis.renew();
      this.heat.renew();
    };
    // By the clock, so that all viewers ask together and the server works it out once for them.
    const wait = () => {
      timer = setTimeout(
        () => {
          if (!document.hidden) renew();
          wait();
        },
        RENEW_MS - (Date.now() % RENEW_MS),
      );
    };
    wait();
    return () => {
      clearTimeout(timer);
      if (this.final.peek()) renew();
    };
  }

  /** The recording's own time, from the debrief's. */
  msAt(seconds: number): number {
    return this.replay.startMs + Math.round(seconds * 1000);
  }

  openChapter(chapter: Chapter): void {
    this.replay.beforeJump();
    this.tour.end();
    this.show(chapter, this.openingOf(chapter));
    // A battle map and a finding's evidence are pictures to look at.
    if (chapter.type !== 'item' && chapter.type !== 'highlight') this.replay.playback.pause();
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
    else this.play(this.story.value?.highlights ?? []);
  }

  /** Moves within the tour, or else along the story from the open chapter. With none open, opens the playhead's phase. */
  goToChapter(direction: 1 | -1): void {
    if ((this.tour.current.value?.chapters.length ?? 0) > 1) {
      this.tour.move(direction);
      return;
    }
    const [story, open] = [this.story.value, this.chapter.value];
    const reached = story?.phases.findLast(
      ({ startSeconds }) => this.msAt(startSeconds) <= this.replay.playback.ms.value,
    );
    const own = this.personsChapters.value;
    const next = open && (own.includes(open) ? own[own.indexOf(open) + direction] : story?.next(open, direction));
    const chapter = open ? next : (reached ?? story?.phases[0]);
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
    const { incident, moments, stats, squads, person, chapter, chart, heat } = this.replay.display.value;
    if (incident) this.incident.close();
    else if (moments) this.replay.change({ moments: undefined });
    else if (stats) this.replay.change({ stats: undefined });
    else if (squads) this.replay.change({ squads: undefined });
    else if (chapter && this.chapter.value) this.closeChapter();
    else if (person) this.replay.change({ person: undefined });
    else if (chart) this.toggle('chart');
    else if (heat) this.toggle('heat');
    else if (chapter) this.closeChapter();
  }

  private stretchOf(chapter: Chapter): Span {
    return stretchOf(chapter, this.replay.recording.span.value, this.replay.playback.span);
  }

  /** The moment at which a chapter opens. */
  openingOf(chapter: Chapter): number {
    return chapter.type === 'finding' ? this.msAt(chapter.peakSeconds) : this.stretchOf(chapter).fromMs;
  }

  private showStretch(chapter: Chapter): Span {
    const stretch = this.stretchOf(chapter);
    this.show(chapter, stretch.fromMs);
    return stretch;
  }

  private show(chapter: Chapter, ms: number): void {
    const { replay } = this;
    batch(() => {
      this.incident.close();
      replay.change({ chapter: chapter.id, stats: undefined, moments: undefined, squads: undefined });
      // Their route would lie across a battle map or a finding's evidence.
      if (chapter.type !== 'item' && chapter.type !== 'highlight') replay.change({ person: undefined });
      replay.playback.loop.value = undefined;
      this.goTo(chapter, ms, true);
    });
  }

  private goTo({ box }: Chapter, ms: number, reframes: boolean): void {
    const { replay } = this;
    replay.playback.seek(ms);
    if (reframes && box) frameBox(replay, box);
    else if (reframes) replay.wantsFraming.value = true;
  }

  private showLinkedIncident({ display, view }: Link): void {
    const incident = parseIncidentKey(display.incident);
    if (!incident) return;
    this.incident.show(incident.victim, incident.ms, incident.isHit, !view);
    this.replay.playback.pause();
  }

  private skipTo(ms: number, reframes: boolean): void {
    const { playback, startMs } = this.replay;
    playback.seek(ms);
    this.skippedMs.value = playback.ms.value - startMs;
    if (reframes) this.replay.wantsFraming.value = true;
  }

  async fetch<T>(path: string): Promise<T> {
    return (await request(recordingUrl(this.replay.details.peek()?.id ?? '', path))).json();
  }
}
