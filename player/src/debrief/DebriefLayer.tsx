import { useComputed } from '@preact/signals';
import { formatElapsed } from '../mission/clocks';
import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';
import { views } from './code';

/** What the debrief puts over the map. */
export function DebriefLayer({ replay }: { replay: Replay; details?: Details }) {
  const { analysis, skippedMs } = replay.debrief;
  const [debrief, loaded] = [analysis.result.value, views.result.value];
  const heated = useComputed(() => replay.display.value.heat !== undefined).value;
  const justSkipped = useComputed(
    () => skippedMs.value > 0 && replay.playback.ms.value === replay.startMs + skippedMs.value,
  ).value;
  if (!debrief || !loaded) return null;
  if (heated) return <loaded.HeatMap replay={replay} debrief={debrief} />;
  if (!justSkipped) return null;

  return (
    <p class="skipped floating">
      Skipped {formatElapsed(skippedMs.value)} before anyone set off.
      <button type="button" onClick={() => replay.playback.seek(replay.startMs)}>
        Go to the start
      </button>
    </p>
  );
}
