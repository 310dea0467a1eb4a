import './view3d.css';
import { batch, computed, effect, signal } from '@preact/signals';
import { Box, Video } from 'lucide-preact';
import { t } from '../messages/t';
import { locate } from '../mission/scene';
import type { RendererClass } from '../rendering/Viewport';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { IconButton } from '../ui/IconButton';
import { MenuButton } from '../ui/MenuButton';
import { MenuOption, MenuOptions } from '../ui/MenuOption';
import { stopAll } from '../ui/stopAll';
import { CAMERAS, type CameraName, cameraNamed, focalLength } from './cameras';
import type { SpatialRenderer } from './SpatialRenderer';

const TURN_DEGREES = 15;
const TILT_DEGREES = 6;
/** In metres a pixel. As close as a chase is, the map would show nothing. */
const CLOSEST_ON_RETURN = 0.2;
/** How far behind a person and a vehicle the chase begins. */
const CHASE_METRES = { unit: 9, vehicle: 36 };

/** The 3D view's button, keys and cameras. All that draws is fetched when it is first asked for. */
export function view3dFeature(replay: Replay): Feature {
  const view = new View3d(replay);
  return {
    renderer: view.renderer,
    slots: { mapTools: <Buttons view={view} />, overMap: <Remark view={view} /> },
    shortcuts: {
      [t('view3d.title')]: [
        { keys: ['3'], does: t('view3d.switch'), run: () => view.toggle() },
        { keys: ['v'], does: t('view3d.nextCamera'), run: () => view.nextCamera() },
        {
          keys: ['z', 'x'],
          does: t('view3d.turn'),
          run: (way, { shiftKey }) =>
            view.shown?.turnBy(shiftKey ? 0 : way * TURN_DEGREES, shiftKey ? way * TILT_DEGREES : 0),
        },
      ],
    },
    run: () => view.run(),
  };
}

class View3d {
  readonly failure = signal<'noWebGl' | 'notLoaded' | undefined>(undefined);
  private readonly loaded = signal<RendererClass | undefined>(undefined);
  readonly wanted = computed(() => this.replay.display.value.mode === '3d');
  readonly renderer = computed(() => (this.wanted.value ? this.loaded.value : undefined));
  readonly camera = computed(() => cameraNamed(this.replay.display.value, this.replay.following.value));
  /** Those that have something to show. */
  readonly cameras = computed(() => {
    const { display, selected } = this.replay;
    return CAMERAS.filter((camera) => cameraNamed({ ...display.value, camera }, !!selected.value) === camera);
  });

  constructor(readonly replay: Replay) {}

  get shown(): SpatialRenderer | undefined {
    return this.renderer.value && (this.replay.viewport.renderer as SpatialRenderer);
  }

  run(): () => void {
    const { replay } = this;
    let { incident } = replay.display.peek();
    return stopAll([
      this.wanted.subscribe((wanted) => {
        this.failure.value = undefined;
        if (wanted && !this.loaded.value) this.load();
      }),
      // An incident that the viewer opens takes the camera, whichever they had.
      effect(() => {
        const before = incident;
        incident = replay.display.value.incident;
        if (incident && incident !== before && !replay.led.peek())
          replay.change({ camera: undefined, angle: undefined });
      }),
    ]);
  }

  toggle(): void {
    const { viewport } = this.replay;
    if (this.shown && viewport.camera.metresPerPixel < CLOSEST_ON_RETURN)
      viewport.moveTo({ ...viewport.camera, metresPerPixel: CLOSEST_ON_RETURN });
    this.replay.change({ mode: this.wanted.value ? undefined : '3d', camera: undefined, angle: undefined });
  }

  nextCamera(): void {
    const cameras = this.cameras.value;
    this.choose(cameras[(cameras.indexOf(this.camera.value) + 1) % cameras.length]);
  }

  choose(camera: CameraName): void {
    const { replay, shown } = this;
    const { viewport, following, selected, scene } = replay;
    if (!shown) return;
    batch(() => {
      if (camera === 'orbit' || camera === 'free') shown.release(camera);
      else replay.change({ camera: camera === 'incident' ? undefined : camera, angle: undefined });
      if (camera !== 'orbit') following.value = camera === 'chase' || camera === 'eyes';
      const actor = camera === 'chase' && selected.value && locate(selected.value, scene.value)?.actor;
      if (!actor) return;
      const metresPerPixel = CHASE_METRES[(actor.vehicle ?? actor).identity.kind] / focalLength(viewport.size.value[1]);
      viewport.moveTo({ east: actor.east, north: actor.north, metresPerPixel });
    });
  }

  private async load(): Promise<void> {
    const { replay } = this;
    const probe = document.createElement('canvas').getContext('webgl2');
    probe?.getExtension('WEBGL_lose_context')?.loseContext();
    const module = probe && (await import('./SpatialRenderer').catch(() => undefined));
    if (!module) this.failure.value = probe ? 'notLoaded' : 'noWebGl';
    else
      this.loaded.value ??= class extends module.SpatialRenderer {
        constructor(element: HTMLElement) {
          super(element, replay);
        }
      };
  }
}

function Buttons({ view }: { view: View3d }) {
  const label = view.failure.value ? t(`view3d.failure.${view.failure.value}`) : t('view3d.title');
  return (
    <>
      <IconButton icon={Box} label={label} shortcut="3" pressed={view.wanted.value} onClick={() => view.toggle()} />
      {view.renderer.value && (
        <MenuButton icon={Video} label={t('view3d.cameras')} id="camera-menu">
          <MenuOptions legend={t('view3d.cameras')}>
            {view.cameras.value.map((camera) => (
              <MenuOption
                key={camera}
                group="camera"
                label={t(`view3d.camera.${camera}`)}
                checked={camera === view.camera.value}
                onChange={() => view.choose(camera)}
              />
            ))}
          </MenuOptions>
          <p class="camera-help muted">{t('view3d.help')}</p>
        </MenuButton>
      )}
    </>
  );
}

/** Says why there is no 3D, or what its picture cannot be trusted for. */
function Remark({ view: { replay, failure, renderer } }: { view: View3d }) {
  const remarks = [
    failure.value && t(`view3d.failure.${failure.value}`),
    renderer.value && !replay.ground.hasHeights.value && t('view3d.flat'),
    renderer.value && replay.recording.verdicts.value?.heights === 'none' && t('view3d.noAltitudes'),
  ].filter(Boolean);
  return <div role="status">{remarks.length > 0 && <p class="view3d-remark floating">{remarks.join(' ')}</p>}</div>;
}
