import { useSignal } from '@preact/signals';
import { formatElapsed } from '../mission/clocks';
import { EventLine } from '../replay/panels/EventLine';
import type { Replay } from '../replay/Replay';
import { frameSpots } from './camera';
import type { Moment } from './moments';

const PAGE = 100;

export function MomentList({ replay, label, moments }: { replay: Replay; label: string; moments: Moment[] }) {
  const shown = useSignal(PAGE);
  if (moments.length === 0) return null;
  return (
    <ul class="moments" aria-label={label}>
      {moments.slice(0, shown.value).map((moment, index) => (
        <li key={index}>
          <button type="button" class="row event" onClick={() => goToMoment(replay, moment)}>
            <EventLine time={formatElapsed(moment.seconds * 1000)} line={moment} teamKill={moment.teamKill} />
          </button>
        </li>
      ))}
      {moments.length > shown.value && (
        <li>
          <button type="button" class="row" onClick={() => (shown.value += PAGE)}>
            Show more of {moments.length}
          </button>
        </li>
      )}
    </ul>
  );
}

export function goToMoment(replay: Replay, { seconds, killed, chapter: id, at }: Moment): void {
  const { debrief } = replay;
  const chapter = debrief.chapters.value.find((chapter) => chapter.id === id);
  if (killed !== undefined) debrief.incident.open(killed, debrief.msAt(seconds));
  else if (chapter) debrief.openChapter(chapter);
  else {
    replay.beforeJump();
    replay.playback.seek(debrief.msAt(seconds));
    if (at) frameSpots(replay, [at]);
  }
}
