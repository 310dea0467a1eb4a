import { useComputed } from '@preact/signals';
import { Play } from 'lucide-preact';
import { formatElapsed } from '../mission/clocks';
import type { DebriefSession } from './DebriefSession';

/** What is offered over the map, until the viewer moves from where the recording opened. */
export function StartPrompt({ session }: { session: DebriefSession }) {
  const { skippedMs, highlights } = session;

  const atOpening = useComputed(
    () =>
      session.replay.playback.ms.value === session.replay.startMs + skippedMs.value &&
      !session.replay.display.value.chapter,
  ).value;
  if (!atOpening) return null;

  return (
    <div class="opening">
      {highlights.value.length > 0 && (
        <button type="button" class="primary" onClick={() => session.toggleHighlights()}>
          <Play size={14} aria-hidden="true" /> Play highlights
        </button>
      )}
      {skippedMs.value > 0 && (
        <p class="floating">
          Skipped {formatElapsed(skippedMs.value)} of waiting.
          <button type="button" onClick={() => session.replay.playback.seek(session.replay.startMs)}>
            Go to the start
          </button>
        </p>
      )}
    </div>
  );
}
