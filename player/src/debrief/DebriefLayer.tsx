import { useComputed } from '@preact/signals';
import { Play } from 'lucide-preact';
import { formatElapsed } from '../mission/clocks';
import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';

/** What is offered over the map, until the viewer moves from where the recording opened. */
export function DebriefLayer({ replay }: { replay: Replay; details?: Details }) {
  const { skippedMs, highlights } = replay.debrief;

  const atOpening = useComputed(
    () => replay.playback.ms.value === replay.startMs + skippedMs.value && !replay.display.value.chapter,
  ).value;
  if (!atOpening) return null;

  return (
    <div class="opening">
      {highlights.value.length > 0 && (
        <button type="button" class="primary" onClick={() => replay.debrief.toggleHighlights()}>
          <Play size={14} aria-hidden="true" /> Play highlights
        </button>
      )}
      {skippedMs.value > 0 && (
        <p class="floating">
          Skipped {formatElapsed(skippedMs.value)} of waiting.
          <button type="button" onClick={() => replay.playback.seek(replay.startMs)}>
            Go to the start
          </button>
        </p>
      )}
    </div>
  );
}
