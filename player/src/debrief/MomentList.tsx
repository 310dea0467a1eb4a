import { useSignal } from '@preact/signals';
import { t } from '../messages/t';
import { formatElapsed } from '../mission/clocks';
import { EventLine } from '../replay/panels/EventLine';
import { Button } from '../ui/Button';
import { frameSpots } from './camera';
import type { DebriefSession } from './DebriefSession';
import type { Moment } from './moments';

const PAGE = 100;

export function MomentList({ session, label, moments }: { session: DebriefSession; label: string; moments: Moment[] }) {
  const shown = useSignal(PAGE);
  if (moments.length === 0) return null;
  return (
    <ul class="moments" aria-label={label}>
      {moments.slice(0, shown.value).map((moment, index) => (
        <li key={index}>
          <button type="button" class="row event" onClick={() => goToMoment(session, moment)}>
            <EventLine time={formatElapsed(moment.seconds * 1000)} line={moment} />
          </button>
        </li>
      ))}
      {moments.length > shown.value && (
        <li>
          <Button
            label={t('debrief.showMore', { count: moments.length })}
            class="row"
            onClick={() => (shown.value += PAGE)}
          />
        </li>
      )}
    </ul>
  );
}

export function goToMoment(session: DebriefSession, { seconds, killed, chapter: id, at }: Moment): void {
  const chapter = session.chapters.value.find((chapter) => chapter.id === id);
  if (killed !== undefined) session.incident.open(killed, session.msAt(seconds));
  else if (chapter) session.openChapter(chapter);
  else {
    session.replay.beforeJump();
    session.replay.playback.seek(session.msAt(seconds));
    if (at) frameSpots(session.replay, [at]);
  }
}
