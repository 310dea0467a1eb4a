import { batch, computed } from '@preact/signals';
import type { LogEntry } from '../../mission/log';
import { EMPTY_SCENE } from '../../mission/scene';
import type { Span } from '../../recording/types';
import type { Loss } from '../../recording/verdicts';
import type { Replay } from '../../replay/Replay';
import type { Tour } from '../agenda/Tour';
import { frameSpots } from '../camera';
import { placesOfBlow } from './circumstances';
import { findIncident, incidentKey, incidentStretch } from './key';

const SPEED = 0.5;
const CLOSEST_METRES_PER_PIXEL = 0.12;

/** Loops the seconds around a kill or hit, slowly and with both parties in view. */
export class SlowMotion {
  /** Apart, so that the log is not searched at each change of the display. */
  private readonly key = computed(() => this.replay.display.value.incident);
  readonly harm = computed(() => (this.key.value ? findIncident(this.replay.log.value, this.key.value) : undefined));
  /** What opening it took from the viewer. */
  private before: { selected?: string; following?: boolean; loop?: Span } = {};

  constructor(
    private readonly replay: Replay,
    private readonly tour: Tour,
  ) {}

  examine({ victim, ms, category }: LogEntry): void {
    if (victim) this.open(victim.id, ms, category === 'hit');
  }

  open(victim: number, ms: number, isHit = false): void {
    this.replay.beforeJump();
    this.show(victim, ms, isHit, true);
  }

  async show(victim: number, ms: number, isHit: boolean, reframes: boolean): Promise<void> {
    const { replay } = this;
    const { playback, recording, display } = replay;
    const key = incidentKey(victim, ms, isHit);
    const { fromMs, toMs } = incidentStretch(ms, recording.manifest.value.mission.frameSeconds);
    batch(() => {
      this.tour.leave();
      if (!display.value.incident)
        this.before = {
          selected: replay.selectedKey.value,
          following: replay.following.value,
          loop: playback.loop.value,
        };
      replay.select(undefined);
      replay.change({ incident: key });
      replay.reveal(ms);
      playback.seek(fromMs);
      playback.loopBetween(fromMs, toMs);
      playback.borrowSpeed(SPEED);
    });
    if (!reframes) return;
    // A chunk that fails to load is reported by the frame loop.
    const load = (at: number) => recording.loadScene(at).catch(() => EMPTY_SCENE);
    const scenes = await Promise.all([load(playback.ms.value), load(ms)]);
    // A link opens before the verdicts have come, and only they say where the attacker was.
    const stop = this.harm.subscribe((harm) => {
      const isOpen = this.key.value === key;
      if (harm || !isOpen) queueMicrotask(() => stop());
      if (!isOpen) return;
      const ids = [victim, harm?.loss ? undefined : harm?.by?.id];
      const places = scenes.flatMap(({ actors }) => ids.flatMap((id) => actors.get(id ?? -1) ?? []));
      frameSpots(replay, [...places, ...placesOfBlow(harm?.loss)], CLOSEST_METRES_PER_PIXEL);
    });
  }

  /** Pauses at a loss's blow, with its two ends in view. */
  goToBlow(loss: Loss): void {
    const { replay } = this;
    const ms = loss.blowMs ?? loss.ms;
    replay.beforeJump();
    batch(() => {
      replay.reveal(ms);
      replay.playback.pause();
      replay.playback.seek(ms);
    });
    frameSpots(replay, placesOfBlow(loss), CLOSEST_METRES_PER_PIXEL);
  }

  /** Pauses where it is, with the speed, selection and following that the viewer had before, and their loop if it is still here. */
  close(): void {
    const { display, playback, selectedKey } = this.replay;
    if (!display.value.incident) return;
    const { selected, following, loop } = this.before;
    const ms = playback.ms.value;
    batch(() => {
      this.replay.change({ incident: undefined });
      playback.pause();
      playback.loop.value = loop && ms >= loop.fromMs && ms <= loop.toMs ? loop : undefined;
      playback.returnSpeed();
      if (following && !selectedKey.value) this.replay.following.value = true;
      selectedKey.value ??= selected;
      this.forget();
    });
  }

  /** For when a link or a presenter replaces all that the viewer had. */
  forget(): void {
    this.before = {};
  }
}
