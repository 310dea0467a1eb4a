import { batch, computed, effect, signal } from '@preact/signals';
import type { Place } from '../../mission/grid';
import { RANK } from '../../rendering/labels';
import type { Tool } from '../../rendering/overlay';
import type { Surface } from '../../rendering/Surface';
import type { Replay } from '../../replay/Replay';
import { stopAll } from '../../ui/stopAll';
import { pointOf } from '../drawing/Pen';
import { randomId } from '../identity';
import type { Notebook } from '../notes/Notebook';
import type { NamedPlace } from '../notes/types';

const DOT_PIXELS = 4;
/** A finger needs this much. */
const REACH_PIXELS = 16;
/** A press that moves less is a click. */
const CLICK_PIXELS = 8;

/** Shows the places that leaders have named. In the hand, it names one at a click, and moves one at a drag. */
export class Namer implements Tool {
  /** The place whose name is being typed. A new one has none yet. */
  readonly editing = signal<NamedPlace | undefined>(undefined);
  readonly inHand = computed(() => this.replay.viewport.tool.value === this);
  /** The place being dragged, as it would be if let go. */
  private readonly dragged = signal<NamedPlace | undefined>(undefined);
  private pressed: { at: Place; on?: NamedPlace } | undefined;

  constructor(
    private readonly replay: Replay,
    private readonly notebook: Notebook,
  ) {}

  /** Runs until the returned function is called. */
  run(): () => void {
    const { viewport, ground } = this.replay;
    const { places, placesEdition } = this.notebook;
    let edition: string | undefined;
    // A second finger is zooming, and the first never meant to name or move anything.
    const onPointerDown = ({ isPrimary }: PointerEvent) => isPrimary || this.letGo();
    addEventListener('pointerdown', onPointerDown, true);
    return stopAll([
      () => removeEventListener('pointerdown', onPointerDown, true),
      viewport.overlay(this),
      effect(() => {
        ground.named.value = places.value.map(({ name, at: [east, north] }) => ({ name, kind: 'local', east, north }));
        // Read only to be told of changes.
        this.dragged.value;
        viewport.renderer?.redraw();
      }),
      placesEdition.subscribe((latest) => {
        if (edition !== undefined) ground.renamings.value++;
        edition = latest;
      }),
      this.inHand.subscribe(() => {
        this.letGo();
        this.editing.value = undefined;
      }),
    ]);
  }

  toggle(): void {
    this.replay.viewport.tool.value = this.inHand.value ? undefined : this;
  }

  press(at: Place): void {
    this.pressed = { at, on: this.placeAt(at) };
  }

  drag(to: Place): void {
    const { at, on } = this.pressed ?? {};
    if (!at || !on || (!this.dragged.value && this.pixelsBetween(at, to) < CLICK_PIXELS)) return;
    const moved = { east: on.at[0] + to.east - at.east, north: on.at[1] + to.north - at.north };
    this.dragged.value = { ...on, at: pointOf(moved) };
  }

  release(at: Place): void {
    const [pressed, dragged] = [this.pressed, this.dragged.value];
    batch(() => {
      if (dragged) this.notebook.change(dragged.id, dragged);
      else if (pressed && this.pixelsBetween(pressed.at, at) < CLICK_PIXELS)
        this.editing.value = pressed.on ?? { id: randomId(), name: '', at: pointOf(at), owner: '' };
      this.letGo();
    });
  }

  /** Finishes the name that is being typed. Blank words change nothing. */
  write(words: string): void {
    const [place, name] = [this.editing.value, words.trim()];
    this.editing.value = undefined;
    if (!place || !name) return;
    if (!place.name) this.notebook.add({ ...place, name });
    else if (name !== place.name) this.notebook.change(place.id, { ...place, name });
    // While it is in the hand, a drag does not move the map.
    if (this.inHand.value) this.toggle();
  }

  remove({ id }: NamedPlace): void {
    this.editing.value = undefined;
    this.notebook.change(id);
  }

  draw(surface: Surface): void {
    const { accent, outline } = surface.palette;
    const dragged = this.dragged.peek();
    for (const place of this.notebook.places.peek()) {
      const [east, north] = (place.id === dragged?.id ? dragged : place).at;
      const [x, y] = surface.project({ east, north });
      if (!surface.shows(x, y)) continue;
      surface.circle(x, y, DOT_PIXELS);
      surface.fill(outline);
      surface.stroke(accent, 2);
      // It is never left out for want of room, since it is named where the fighting was.
      surface.labels.push({
        text: place.name,
        x,
        y,
        radius: DOT_PIXELS,
        rank: RANK.selected,
        colour: accent,
        font: 'italic 600 13px',
      });
    }
  }

  private letGo(): void {
    this.pressed = undefined;
    this.dragged.value = undefined;
  }

  /** By its dot or its name, among those that the viewer may change. */
  private placeAt(spot: Place): NamedPlace | undefined {
    const { renderer } = this.replay.viewport;
    if (!renderer) return undefined;
    const [x, y] = renderer.project(spot);
    const places = this.notebook.places.value.filter((place) => this.notebook.mayChange(place));
    const onDot = ({ at: [east, north] }: NamedPlace) => this.pixelsBetween({ east, north }, spot) < REACH_PIXELS;
    // A letter is about half as wide as the reach.
    const onName = ({ name, at: [east, north] }: NamedPlace) => {
      const [dotX, dotY] = renderer.project({ east, north });
      return renderer.lastFrame?.labels.some(
        ({ label, ...middle }) =>
          label.text === name &&
          Math.hypot(label.x - dotX, label.y - dotY) < 1 &&
          Math.abs(middle.y - y) < REACH_PIXELS &&
          Math.abs(middle.x - x) < (name.length * REACH_PIXELS) / 4,
      );
    };
    return places.find(onDot) ?? places.find(onName);
  }

  private pixelsBetween(one: Place, other: Place): number {
    return Math.hypot(one.east - other.east, one.north - other.north) / this.replay.viewport.camera.metresPerPixel;
  }
}
