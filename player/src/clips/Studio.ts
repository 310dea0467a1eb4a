import { signal } from '@preact/signals';
import { paint } from '../map/paint';
import { formatStartDay, joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { between } from '../mission/binarySearch';
import { formatElapsed } from '../mission/clocks';
import { forcesAt } from '../mission/forces';
import { locate, type Scene } from '../mission/scene';
import { titleOf, worldName } from '../mission/wording';
import { cameraFor, framingOf } from '../rendering/clearArea';
import { type Display, showsFaction } from '../rendering/display';
import { type Camera, cameraOn, differ, placesOfAction } from '../rendering/framing';
import type { Overlay } from '../rendering/overlay';
import { PALETTES } from '../rendering/palette';
import { Sprites } from '../rendering/Sprites';
import type { Surface } from '../rendering/Surface';
import { Tiles } from '../rendering/Tiles';
import { TopDownSurface } from '../rendering/TopDownSurface';
import type { Replay } from '../replay/Replay';
import type { Take, Words } from '../replay/reel';
import { hasTiles } from '../site/maps';
import { chosenMap } from '../terrainTools/baseMap';
import { showLayers } from '../terrainTools/loadMaps';
import { theme } from '../ui/theme';
import type { Filming } from '../view3d/Filming';
import type { Frame } from './Cut';
import { drawCaption, drawMargins, HEIGHT, MAP_HEIGHT, WIDTH } from './caption';
import { wordHarm } from './offer';
import { Reader, until } from './Reader';

/** Each pass finds one more chunk of a trail, and a running mission's chunks are small. */
const MOST_PASSES = 200;
/** How long a kill's line stays under the map, in the viewer's time. */
const NEWS_MS = 6000;
const CLOSEST_METRES_PER_PIXEL = 0.4;

/** Draws captioned frames on a canvas of its own. It reads the replay, and changes nothing in it. */
export class Studio {
  readonly canvas: HTMLCanvasElement;
  private readonly ground: CanvasRenderingContext2D;
  private readonly mission: CanvasRenderingContext2D;
  private readonly sprites: Sprites;
  private readonly reader: Reader;
  private readonly tiles?: Tiles;
  private readonly tileArrivals = signal(0);
  private readonly credit?: string;
  private readonly display: Display;
  private readonly overlays: Overlay[];
  private setUp?: { take: Take; camera: Camera; overlays: Overlay[] };
  /** The camera for which the ground is drawn in full. */
  private groundCamera?: Camera;
  private drawn?: Frame;

  /** Waits for the events, markers and maps that the page is still fetching. It works until it is cancelled. */
  static async open(replay: Replay, pixelRatio: number, cancel: AbortSignal): Promise<Studio> {
    const { recording, details, ground } = replay;
    const { events, markerChanges, verdicts, seriesFailure } = recording;
    const isRead = () =>
      events.loaded.value && markerChanges.loaded.value && (verdicts.value || recording.showsReports);
    await until(() => isRead() || seriesFailure.value, cancel);
    if (!isRead()) throw seriesFailure.value;
    if (ground.maps.value.length === 0) await showLayers(ground, details.value?.map);
    const in3d = !IS_OFFLINE_PAGE && replay.viewport.renderer?.load && (await import('../view3d/Filming'));
    cancel.throwIfAborted();
    const filming = in3d ? new in3d.Filming(replay, [WIDTH, MAP_HEIGHT], pixelRatio) : undefined;
    return new Studio(replay, pixelRatio, cancel, filming);
  }

  private constructor(
    private readonly replay: Replay,
    pixelRatio: number,
    private readonly cancel: AbortSignal,
    private readonly filming: Filming | undefined,
  ) {
    const canvas = (height: number) =>
      Object.assign(document.createElement('canvas'), { width: WIDTH * pixelRatio, height: height * pixelRatio });
    this.canvas = canvas(HEIGHT);
    this.ground = contextOf(canvas(MAP_HEIGHT));
    this.mission = contextOf(canvas(MAP_HEIGHT));
    this.sprites = new Sprites(PALETTES[theme.value], pixelRatio);
    this.reader = new Reader(replay.recording, cancel);
    this.display = replay.display.value;
    this.overlays = replay.viewport.overlays.filter(({ partOf }) => partOf === 'mission');
    const map = chosenMap(replay.ground.maps.value, this.display.base);
    this.credit = map?.attribution;
    if (map && hasTiles(map)) this.tiles = new Tiles(map, theme.value, () => this.tileArrivals.value++, pixelRatio);
  }

  /** Resolves once the frame is on the canvas, with all of its tiles, trails and shots. */
  async draw(frame: Frame): Promise<void> {
    this.cancel.throwIfAborted();
    if (frame.take === this.drawn?.take && frame.ms === this.drawn.ms) return;
    // To draw is what sends for whatever is missing.
    let scene = this.drawMission(frame);
    for (let pass = 1; !scene || (this.reader.isLoading && pass < MOST_PASSES); pass++) {
      await this.reader.loaded();
      scene = this.drawMission(frame);
    }
    const { overlays, camera } = this.setUp as NonNullable<Studio['setUp']>;
    const awaited = overlays.flatMap((overlay) => overlay.ready?.(scene) ?? []);
    await Promise.all(awaited);
    if (awaited.length > 0) this.drawMission(frame);
    await (this.filming ? this.drawWorld(this.filming, frame) : this.drawGround(camera));
    this.compose(frame, scene, camera);
    this.drawn = frame;
  }

  private drawMission({ take, ms, speed = 1 }: Frame): Scene | undefined {
    const { recording } = this.reader;
    const whole = recording.sceneAt(ms);
    if (!whole) return undefined;
    const scene = this.replay.lens.peek()?.(whole) ?? whole;
    if (this.setUp?.take !== take)
      this.setUp = { take, camera: this.cameraFor(take, scene), overlays: [...this.overlays, ...take.overlays(speed)] };
    const subject = recording.roster.value.subject(take.selected ?? '');
    const selected = subject && locate(subject, scene)?.actor;
    if (selected && take.following) {
      const { east, north } = selected.vehicle ?? selected;
      this.setUp.camera = { ...this.setUp.camera, east, north };
    }
    const content = { recording, scene, display: this.display, grid: this.replay.ground.grid.value, selected };
    const { camera, overlays } = this.setUp;
    if (this.filming) this.filming.draw(this.mission, content, overlays, camera, take);
    else paint(this.surfaceOf(this.mission, camera), content, overlays);
    // At once, since a browser keeps what WebGL drew only until it next paints.
    if (this.filming) this.ground.drawImage(this.filming.stage.canvas, 0, 0);
    // The caption counts everyone.
    return whole;
  }

  private cameraFor({ area }: Take, scene: Scene): Camera {
    const size = [WIDTH, MAP_HEIGHT];
    if (area) return cameraOn(area, size);
    const framing = framingOf(placesOfAction(scene, this.display), CLOSEST_METRES_PER_PIXEL);
    return framing ? cameraFor(framing, size) : this.replay.viewport.camera;
  }

  private async drawWorld({ stage, arrivals }: Filming, frame: Frame): Promise<void> {
    while (stage.isLoading) {
      await until(() => arrivals.value > 0 && !stage.isLoading, this.cancel);
      this.drawMission(frame);
    }
  }

  /** Frees what the 3D view holds. */
  close(): void {
    this.filming?.stage.dispose();
  }

  private async drawGround(camera: Camera): Promise<void> {
    const { tiles, tileArrivals } = this;
    if (this.groundCamera && !differ(camera, this.groundCamera)) return;
    const surface = this.surfaceOf(this.ground, camera);
    for (;;) {
      surface.context.fillStyle = surface.palette.ground;
      surface.context.fillRect(0, 0, WIDTH, MAP_HEIGHT);
      tiles?.draw(surface);
      if (!tiles?.isLoading) break;
      const arrivals = tileArrivals.value;
      await until(() => tileArrivals.value > arrivals, this.cancel);
    }
    this.groundCamera = camera;
  }

  private compose(frame: Frame, scene: Scene, camera: Camera): void {
    const { details, start, startMs, recording } = this.replay;
    const { mission } = recording.manifest.value;
    const surface = this.surfaceOf(contextOf(this.canvas), camera);
    for (const { canvas } of [this.ground, this.mission]) surface.context.drawImage(canvas, 0, 0, WIDTH, MAP_HEIGHT);
    drawMargins(surface, this.credit && t('terrain.credit', { credit: this.credit }), !this.filming);

    const { take, ms, speed } = frame;
    const name = details.value?.title || titleOf(mission);
    const where = joinFacts(worldName(mission.world), formatStartDay(start.value));
    drawCaption(surface, {
      title: take.title || name,
      lines: take.text
        ? [take.text]
        : this.newsAt(frame, this.filming?.stage.surface ?? surface).map(({ title, text }) => joinFacts(title, text)),
      source: joinFacts(take.title && name, where),
      clock: joinFacts(formatElapsed(ms - startMs), speed !== undefined && speed !== 1 && t('unit.times', { speed })),
      forces: forcesAt(this.reader.recording.roster.value, scene),
    });
  }

  /** The kills that have just happened in view, the latest first. */
  private newsAt({ ms, speed = 1 }: Frame, surface: Surface): Words[] {
    const { kills, hidesKills } = this.replay;
    return between(kills.value, ms - NEWS_MS * speed, ms)
      .filter(
        ({ victim, loss }) =>
          victim &&
          showsFaction(this.display, victim.faction) &&
          loss?.at &&
          surface.shows(...surface.pixel(loss.at), 0),
      )
      .reverse()
      .map((kill) => wordHarm(kill, hidesKills.value));
  }

  private surfaceOf(context: CanvasRenderingContext2D, camera: Camera): TopDownSurface {
    return new TopDownSurface(context, this.sprites, WIDTH, MAP_HEIGHT, camera);
  }
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}
