import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Start } from '../messages/format';
import { clamp } from '../mission/clamp';
import { forcesAt } from '../mission/forces';
import { type Place, placeAt } from '../mission/grid';
import { buildLog, type Category, filterLog, isKill, type LogEntry, USUAL_CATEGORIES } from '../mission/log';
import type { Recording } from '../mission/Recording';
import type { Identity, Subject } from '../mission/Roster';
import { EMPTY_SCENE, locate, type Scene } from '../mission/scene';
import { scoresAt } from '../mission/scores';
import { DEFAULT_DISPLAY, type Display, type LayerName, showsFaction, squadKey } from '../rendering/display';
import { placesOfAction } from '../rendering/framing';
import type { EntitySymbol, SquadSymbol } from '../rendering/Renderer';
import { Viewport } from '../rendering/Viewport';
import type { RecordingDetails } from '../site/recordings';
import { Ground } from '../terrain/Ground';
import type { Feature } from './Feature';
import { type Link, squadsThatFit } from './link';
import { Playback } from './Playback';
import { Shown } from './Shown';
import { Sheet } from './sheet/Sheet';
import { isPhone, screenKind } from './sheet/screenKind';

export type StreamStatus = 'ready' | 'live' | 'reconnecting';

export type FeatureFactory = (replay: Replay) => Feature;

/** In metres a pixel: near enough to tell people apart. */
const CLOSE_UP = 0.5;
const LOOP_REACH_MS = 10_000;

/** One viewer's session with a recording: what they have chosen, and everything they can do. The page is a view of it. */
export class Replay {
  readonly playback;
  readonly features = signal<Feature[]>([]);
  /** Missing for a package from the viewer's own disk. */
  readonly details = signal<RecordingDetails | undefined>(undefined);
  /** Whether the first frame is on the canvas. Whatever it can do without waits for this. */
  readonly drawn = signal(false);
  readonly viewport = new Viewport({
    onPick: (picked) => this.pick(picked),
    onDrag: () => this.stopFollowing(),
    selectedPlace: () => this.selectedIn(this.scene.value),
  });
  readonly ground = new Ground();
  readonly display = signal<Display>(DEFAULT_DISPLAY);
  readonly shown = new Shown();
  readonly selectedKey = signal<string | undefined>(undefined);
  readonly following = signal(false);
  readonly categories = this.shown.choice<readonly Category[]>('categories', USUAL_CATEGORIES);
  readonly eventQuery = this.shown.choice('eventSearch', '');
  /** Whether a desk shows the side panel. On a phone, it is always a page of the sheet. */
  readonly panelOpen = signal(true);
  readonly sheet = new Sheet(() => screenKind.value === 'phone sideways');
  readonly helpOpen = signal(false);
  /** The id of the side panel's tab. */
  readonly tab = this.shown.choice('tab', '');
  /** Whether the viewer has turned to a tab since a view last opened over the side panel. */
  readonly tabInFront = this.shown.choice('tabInFront', false);
  /** The scene for the panels, which lags the map a little during playback, since nobody reads at 60 frames a second. */
  readonly scene = signal<Scene>(EMPTY_SCENE);
  /** Changes each scene before it is drawn. The panels get it whole. */
  readonly lens = signal<((scene: Scene) => Scene) | undefined>(undefined);
  /** Set until there is a scene to point the camera at. */
  readonly wantsFraming = signal(true);
  /** Whether the timeline covers the whole recording, though it is trimmed. */
  readonly showsWhole = this.shown.choice('whole', false);
  /** Whether a presenter has the playhead. */
  readonly led = signal(false);
  /** Makes the present view one that the back button returns to. */
  keepInHistory = () => {};

  readonly selected = computed(() => this.recording.roster.value.subject(this.selectedKey.value ?? ''));
  readonly forces = computed(() =>
    this.scene.value === EMPTY_SCENE || this.scene.value.blank
      ? []
      : forcesAt(this.recording.roster.value, this.scene.value),
  );
  readonly log = computed(() => {
    const { events, chat, roster, verdicts, showsReports } = this.recording;
    const losses = showsReports ? undefined : (verdicts.value?.losses ?? []);
    return buildLog([...events.items.value, ...chat.items.value], roster.value, losses);
  });
  private readonly side = computed(() => this.display.value.side);
  /** Without the tasks of a side that is not shown. */
  readonly shownLog = computed(() => {
    const filter = { side: this.side.value };
    return this.log.value.filter(({ audience }) => audience?.some((faction) => showsFaction(filter, faction)) ?? true);
  });
  readonly listedLog = computed(() =>
    filterLog(this.shownLog.value, new Set(this.categories.value), this.eventQuery.value),
  );
  readonly hidesKills = computed(
    () => this.details.value?.hideKills ?? this.recording.manifest.value.hideKills ?? false,
  );
  /** When it began. An admin may have corrected what the package says. */
  readonly start = computed<Start>(() => this.details.value ?? this.recording.manifest.value.mission);
  readonly warnings = computed(() => {
    const known = this.details.value?.warnings;
    return known?.length ? known : this.recording.manifest.value.remarks.warnings;
  });
  readonly examine = computed(() => this.features.value.find((feature) => feature.examine)?.examine);
  readonly kills = computed(() => this.log.value.filter(isKill));
  /** The time up to which the panels count things as having happened. */
  readonly reachedMs = computed(() => this.recording.reachedAt(this.scene.value.ms));
  /** There are none without verdicts. */
  readonly scores = computed(() => {
    const { verdicts, roster } = this.recording;
    return verdicts.value && scoresAt(verdicts.value.losses ?? [], roster.value, this.reachedMs.value);
  });

  constructor(
    readonly recording: Recording,
    readonly status: ReadonlySignal<StreamStatus>,
    details: RecordingDetails | undefined,
    features: FeatureFactory[],
  ) {
    this.details.value = details;
    this.playback = new Playback(
      computed(() => ({
        span: (!this.showsWhole.value && recording.trim.value) || recording.span.value,
        pauses: recording.manifest.value.remarks.pauses,
        live: status.value !== 'ready',
      })),
    );
    this.features.value = features.map((create) => create(this));
  }

  get startMs(): number {
    return this.recording.span.value.fromMs;
  }

  get link(): Link {
    const { ms, atLiveEdge, speed, ownSpeed, loop } = this.playback;
    const start = this.startMs;
    return {
      ms: atLiveEdge.value ? undefined : ms.value - start,
      view: this.wantsFraming.value ? undefined : this.viewport.area,
      selected: this.selectedKey.value,
      following: this.following.value,
      display: this.display.value,
      speed: speed.value,
      ownSpeed: ownSpeed.value,
      loop: loop.value && { fromMs: loop.value.fromMs - start, toMs: loop.value.toMs - start },
    };
  }

  open({ ms, view, selected, following, display, speed, ownSpeed, loop }: Link): void {
    const { playback, startMs } = this;
    batch(() => {
      for (const feature of this.features.peek()) feature.onTakeOver?.();
      playback.pause();
      playback.speed.value = speed;
      playback.ownSpeed.value = ownSpeed;
      for (const moment of [ms, loop?.fromMs, loop?.toMs]) if (moment !== undefined) this.reveal(startMs + moment);
      playback.seek(startMs + (ms ?? loop?.fromMs ?? 0));
      playback.loopBetween(startMs + (loop?.fromMs ?? 0), startMs + (loop?.toMs ?? 0));
      if (ms === undefined && !loop && this.status.value !== 'ready') playback.goLive();
      this.selectedKey.value = selected;
      this.following.value = following;
      this.display.value = display;
      this.wantsFraming.value = !view;
      if (view && 'width' in view) this.viewport.show(view);
      else if (view) this.viewport.moveTo(view);
    });
  }

  /** Takes what a presenter has chosen. The playhead and the camera are left to the caller, who can move them gently. */
  mirror({ ms, selected, following, display, speed, ownSpeed, loop }: Link): void {
    const { playback, startMs } = this;
    const span = loop && { fromMs: startMs + loop.fromMs, toMs: startMs + loop.toMs };
    batch(() => {
      this.led.value = true;
      if (ms !== undefined) this.reveal(startMs + ms);
      for (const feature of this.features.peek()) feature.onTakeOver?.();
      playback.speed.value = speed;
      playback.ownSpeed.value = ownSpeed;
      assignIfDifferent(playback.loop, span);
      this.selectedKey.value = selected;
      this.following.value = following;
      assignIfDifferent(this.display, display);
    });
  }

  /** Called before a move that the viewer wants to see, and that the back button should undo. */
  beforeJump(): void {
    this.keepInHistory();
    this.sheet.uncoverMap();
  }

  /** Widens the timeline to the whole recording if a moment lies outside the trim. */
  reveal(ms: number): void {
    const trim = this.recording.trim.peek();
    const { fromMs, toMs } = this.recording.span.peek();
    const moment = clamp(ms, fromMs, toMs);
    if (trim && (moment < trim.fromMs || moment > trim.toMs)) this.showsWhole.value = true;
  }

  toggleWhole(): void {
    const { playback } = this;
    batch(() => {
      this.showsWhole.value = !this.showsWhole.value;
      playback.loop.value = undefined;
      playback.seek(playback.ms.value);
    });
  }

  frameAction(scene = this.scene.value): void {
    const followed = this.followedIn(scene);
    this.viewport.fit(followed ? [followed] : placesOfAction(scene, this.display.value), CLOSE_UP);
  }

  showEveryone(): void {
    this.stopFollowing();
    this.frameAction();
  }

  showPlaces(places: Place[]): void {
    this.stopFollowing();
    this.viewport.fit(places, Math.min(CLOSE_UP, this.viewport.camera.metresPerPixel));
  }

  select(subject: Subject | undefined): void {
    batch(() => {
      this.selectedKey.value = subject?.key;
      if (subject) this.sheet.turnTo('selection');
      else this.stopFollowing();
    });
  }

  /** Selects a subject and brings the camera to them. If they have not joined yet, it goes to when they do. */
  async find(subject: Subject): Promise<void> {
    const { recording, playback } = this;
    let scene = this.scene.value;
    this.select(subject);
    const arrival = !locate(subject, scene) && this.arrivalOf(subject);
    if (arrival) {
      this.beforeJump();
      this.reveal(arrival.ms);
      playback.seek(arrival.ms);
      scene = await recording.loadScene(playback.ms.value).catch(() => EMPTY_SCENE);
    }
    const actor = locate(subject, scene)?.actor;
    if (actor) this.viewport.fit([actor], Math.min(CLOSE_UP, this.viewport.camera.metresPerPixel));
  }

  /** Who a player first was, and a time by which they had joined. */
  arrivalOf({ identities }: Subject): { identity: Identity; ms: number } | undefined {
    const identity = identities.find(({ player, fromFrame }) => player && fromFrame < Infinity);
    return identity && { identity, ms: this.recording.tracks.value.roughMsOf(identity.fromFrame) };
  }

  /** Selects these squads and no others, and brings them into view. */
  showSquads(keys: string[]): void {
    this.beforeJump();
    batch(() => {
      this.change({ squads: squadsThatFit(keys), stats: undefined, moments: undefined });
      for (const feature of this.features.peek()) feature.onSquadsShown?.();
    });
  }

  toggleSquad(key: string): void {
    const { squads = [] } = this.display.value;
    this.change({
      squads: squadsThatFit(squads.includes(key) ? squads.filter((other) => other !== key) : [...squads, key]),
    });
  }

  toggleFollowing(): void {
    if (!this.selected.value) return;
    this.beforeJump();
    this.following.value = !this.following.value;
  }

  stopFollowing(): void {
    this.following.value = false;
  }

  change(change: Partial<Display>): void {
    this.display.value = { ...this.display.value, ...change };
  }

  showTab(id: string): void {
    batch(() => {
      this.tab.value = id;
      this.tabInFront.value = true;
      this.panelOpen.value = true;
      this.sheet.raise('tabs');
    });
  }

  togglePanel(): void {
    if (isPhone()) this.sheet.moveTo(this.sheet.stop.value === 'low' ? 'half' : 'low');
    else this.panelOpen.value = !this.panelOpen.value;
  }

  toggleLayer(layer: LayerName): void {
    const { hidden } = this.display.value;
    this.change({ hidden: hidden.includes(layer) ? hidden.filter((other) => other !== layer) : [...hidden, layer] });
  }

  skip(ms: number): void {
    this.playback.seek(this.playback.ms.value + ms);
  }

  /** Pauses, and moves by whole frames. */
  step(frames: number): void {
    const frameMs = this.recording.manifest.value.mission.frameSeconds * 1000;
    const at = (this.playback.ms.value - this.startMs) / frameMs;
    const whole = frames > 0 ? Math.floor(at + 1e-6) : Math.ceil(at - 1e-6);
    this.playback.pause();
    this.playback.seek(this.startMs + Math.round((whole + frames) * frameMs));
  }

  toggleLoop(): void {
    const { ms, loop } = this.playback;
    if (loop.value) loop.value = undefined;
    else this.playback.loopBetween(ms.value - LOOP_REACH_MS, ms.value + LOOP_REACH_MS);
  }

  /** Goes to the nearest event of those listed, before or after the playhead. */
  goToNeighbour(direction: 1 | -1): void {
    const { fromMs, toMs } = this.playback.span;
    const { ms, playing, speed } = this.playback;
    // While playing, the event just gone to is already behind, and going back must get past it.
    const grace = playing.value && direction < 0 ? 1000 * speed.value : 0;
    const lies = (entry: LogEntry) => (clamp(entry.ms, fromMs, toMs) - ms.value) * direction > grace;
    const entry = direction > 0 ? this.listedLog.value.find(lies) : this.listedLog.value.findLast(lies);
    if (entry) this.goTo({ ...entry, ms: clamp(entry.ms, fromMs, toMs) }, !this.following.value);
  }

  async goTo(entry: LogEntry, moveCamera = true): Promise<void> {
    this.beforeJump();
    this.reveal(entry.ms);
    this.playback.seek(entry.ms);
    if (!moveCamera) return;
    // A chunk that fails to load is reported by the frame loop, which is waiting for the same one.
    const scene = await this.recording.loadScene(this.playback.ms.value).catch(() => EMPTY_SCENE);
    const involved = entry.position ? [] : [entry.victim, entry.loss ? undefined : entry.by];
    const places: Place[] = involved.flatMap((identity) => scene.actors.get(identity?.id ?? -1) ?? []);
    for (const position of [entry.position, entry.loss?.at, entry.loss?.from])
      if (position) places.push(placeAt(position));
    this.showEvent(places, scene);
  }

  /** Brings some places into view. Whoever is followed stays in the middle, and the view widens around them. */
  showEvent(places: Place[], scene = this.recording.sceneAt(this.playback.ms.value) ?? this.scene.value): void {
    const centre = this.followedIn(scene);
    const opposite = ({ east, north }: Place) =>
      centre ? { east: 2 * centre.east - east, north: 2 * centre.north - north } : [];
    this.viewport.fit([...places, ...places.flatMap(opposite)], CLOSE_UP);
  }

  private followedIn(scene: Scene): Place | undefined {
    return this.following.value ? this.selectedIn(scene) : undefined;
  }

  private selectedIn(scene: Scene): Place | undefined {
    const subject = this.selected.value;
    return subject && locate(subject, scene)?.actor;
  }

  private pick(picked: EntitySymbol | SquadSymbol | undefined): void {
    if (!picked || 'actor' in picked) {
      if (picked) this.viewport.letGo();
      this.select(picked?.actor.identity.subject);
      return;
    }
    const key = squadKey(picked.faction, picked.name);
    if (this.display.value.squads?.includes(key)) this.showPlaces(picked.members.map((member) => member.actor));
    else this.toggleSquad(key);
  }
}

function assignIfDifferent<T>(target: Signal<T>, value: T): void {
  if (JSON.stringify(target.peek()) !== JSON.stringify(value)) target.value = value;
}
