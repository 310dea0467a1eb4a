import { t } from '../messages/t';
import { formatElapsed } from '../mission/clocks';
import { EventLine } from '../replay/panels/EventLine';
import { Button } from '../ui/Button';
import { frameSpots } from './camera';
import type { DebriefSession } from './DebriefSession';
import type { Moment } from './moments';

const PAGE = 100;

export function MomentList({ session, label, moments }: { session: DebriefSession; label: string; moments: Moment[] }) {
  // Only the list that was last made longer stays so.
  const longer = session.replay.shown.choice<(string | number)[]>('longerList', []);
  const shown = (longer.value[0] === moments.length && Number(longer.value[1])) || PAGE;
  if (moments.length === 0) return null;
  return (
    <ul class="moments" aria-label={label}>
      {moments.slice(0, shown).map((moment, index) => (
        <li key={index}>
          <button type="button" class="row event" onClick={() => goToMoment(session, moment)}>
            <EventLine time={formatElapsed(moment.seconds * 1000)} line={moment} />
          </button>
        </li>
      ))}
      {moments.length > shown && (
        <li>
          <Button
            label={t('debrief.showMore', { count: moments.length })}
            class="row"
            onClick={() => (longer.value = [moments.length, shown + PAGE])}
          />
        </li>
      )}
    </ul>
  );
}

export function goToMoment(session: DebriefSession, { seconds, killed, hit, chapter: id, at }: Moment): void {
  const chapter = session.story.value?.find(id);
  const victim = killed ?? hit;
  if (victim !== undefined) session.incident.open(victim, session.msAt(seconds), killed === undefined);
  else if (chapter) session.openChapter(chapter);
  else {
    session.replay.beforeJump();
    session.replay.playback.seek(session.msAt(seconds));
    if (at && session.replay.following.value) session.replay.showEvent([at]);
    else if (at) frameSpots(session.replay, [at]);
  }
}
