import { useComputed } from '@preact/signals';
import { Play } from 'lucide-preact';
import { t } from '../messages/t';
import { formatElapsed } from '../mission/clocks';
import { Slot } from '../replay/Slot';
import { Button } from '../ui/Button';
import type { DebriefSession } from './DebriefSession';

/** What is offered over the map, until the viewer moves from where the recording opened. */
export function StartPrompt({ session }: { session: DebriefSession }) {
  const { skippedMs, story } = session;

  const atOpening = useComputed(
    () =>
      session.replay.playback.ms.value === session.replay.playback.span.fromMs + skippedMs.value &&
      !session.replay.display.value.chapter,
  ).value;
  if (!atOpening) return null;

  return (
    <div class="opening">
      {story.value?.highlights[0] && (
        <Button
          icon={Play}
          label={t('debrief.playHighlights')}
          class="primary"
          onClick={() => session.toggleHighlights()}
        />
      )}
      <Slot replay={session.replay} name="opening" />
      {skippedMs.value > 0 && (
        <p class="floating wide-only">
          {t('debrief.skipped', { time: formatElapsed(skippedMs.value) })}
          <Button label={t('debrief.goToStart')} onClick={() => session.replay.playback.seek(session.replay.startMs)} />
        </p>
      )}
    </div>
  );
}
