import { computed, effect, signal, untracked } from '@preact/signals';
import { t } from '../messages/t';
import type { Place } from '../mission/grid';
import { type Actor, locate, type Scene } from '../mission/scene';
import { sideFilter } from '../rendering/display';
import type { Tool } from '../rendering/overlay';
import type { Surface } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import { eyeOf } from '../terrain/sight/eyes';
import { Lookout } from '../terrain/sight/Lookout';
import { STANDING } from '../terrain/sight/line';
import { stopAll } from '../ui/stopAll';
import { drawGhosts } from './drawGhosts';
import { Knowledge } from './Knowledge';
import { keyOfPlace, placeOfKey, SELECTED } from './key';
import { Shading } from './Shading';

/** Beside the button for drawing. */
const LABEL_CORNER = [76, 26];

/** Keeps the map showing what the link's `sight` and `knew` ask for. */
export class SightSession {
  readonly shading = signal<Shading | undefined>(undefined);
  readonly knowledge = signal<Knowledge | undefined>(undefined);
  readonly key = computed(() => this.replay.display.value.sight);
  readonly place = computed(() => placeOfKey(this.key.value));
  /** Each with its value of `knew`. */
  readonly sides = computed(() => {
    const { factions } = this.replay.recording.roster.value;
    return factions.filter(({ key }) => key).map((faction) => ({ faction, value: sideFilter(faction, factions) }));
  });
  readonly side = computed(() => this.sides.value.find(({ value }) => value === this.replay.display.value.knew));
  /** Puts the eye where the map is pressed. */
  readonly picker: Tool = {
    press: (place) => this.lookFrom(place),
    drag: (place) => this.lookFrom(place),
    release: () => this.pick(false),
  };

  constructor(readonly replay: Replay) {}

  pick(wanted: boolean): void {
    const { tool } = this.replay.viewport;
    if (wanted || tool.peek() === this.picker) tool.value = wanted ? this.picker : undefined;
  }

  run(): () => void {
    const { ground, recording, selectedKey } = this.replay;
    const lookout = computed(() => Lookout.of(ground));
    const shades = computed(() => this.key.value !== undefined);
    const sideKey = computed(() => this.side.value?.faction.key);
    const judged = computed(() => recording.verdicts.value !== undefined);
    return stopAll([
      effect(() => {
        const through = shades.value && lookout.value;
        return through ? untracked(() => this.shade(through)) : undefined;
      }),
      effect(() => {
        // Read only to be told of changes.
        [judged.value, this.key.value, selectedKey.value];
        this.shading.peek()?.lookAgain();
      }),
      effect(() => {
        [judged.value, recording.events.loaded.value];
        const through = lookout.value;
        return sideKey.value ? untracked(() => this.narrow(through)) : undefined;
      }),
      () => this.pick(false),
    ]);
  }

  private lookFrom(place: Place): void {
    this.replay.change({ sight: keyOfPlace(place) });
  }

  private eyeOf(actor: Actor) {
    return eyeOf(this.replay.ground, actor, this.replay.recording.verdicts.peek()?.heights);
  }

  private shade(lookout: Lookout): () => void {
    const { recording, viewport, selected } = this.replay;
    const eyeIn = async (scene: Scene) => {
      const [place, subject] = [this.place.peek(), selected.peek()];
      if (place) return { ...place, above: STANDING };
      // The watcher may be someone whom the chosen side did not know of.
      const whole = scene.strangers ? await recording.loadScene(scene.ms) : scene;
      const actor = this.key.peek() === SELECTED && subject ? locate(subject, whole)?.actor : undefined;
      return actor?.life === 'alive' && !actor.lost ? this.eyeOf(actor) : undefined;
    };
    const shading = new Shading(lookout, eyeIn, () => viewport.renderer?.redraw());
    this.shading.value = shading;
    return stopAll([
      viewport.overlay(shading.overlay),
      () => {
        this.shading.value = undefined;
      },
    ]);
  }

  private narrow(lookout: Lookout | undefined): (() => void) | undefined {
    const { recording, viewport, lens } = this.replay;
    const faction = this.side.peek()?.faction;
    if (!faction) return undefined;
    const knowledge = new Knowledge(
      recording,
      faction,
      lookout && { eyeOf: (actor) => this.eyeOf(actor), spot: (...values) => lookout.ask('spot', ...values) },
    );
    const draw = (surface: Surface, scene: Scene) => {
      drawGhosts(surface, knowledge.ghostsIn(scene));
      // On the map itself, so that no picture or clip is without it.
      const label = surface.sprites.label(
        t('sight.knew.label', { side: faction.name }),
        surface.palette.accent,
        '600 13px',
      );
      const [left, top] = LABEL_CORNER;
      surface.stamp(label, left + label.width / 2, top + label.height / 2);
      surface.covers.push([left, top, left + label.width, top + label.height]);
    };
    this.knowledge.value = knowledge;
    return stopAll([
      viewport.overlay({ partOf: 'mission', draw, ready: ({ ms }) => knowledge.ready(ms) }),
      knowledge.arrivals.subscribe(() => {
        lens.value = (scene) => knowledge.narrow(scene);
      }),
      () => {
        lens.value = undefined;
        this.knowledge.value = undefined;
      },
    ]);
  }
}
