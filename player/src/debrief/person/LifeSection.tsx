import { useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { EventLine } from '../../replay/panels/EventLine';
import { frameSpots } from '../camera';
import type { DebriefSession } from '../DebriefSession';
import { goToMoment } from '../MomentList';
import { type Moment, placeOf } from '../moments';
import type { Debrief } from '../types';
import { momentOf, routeOf } from './ownMoments';
import type { Life, PersonStory } from './types';

interface Props {
  session: DebriefSession;
  debrief: Debrief;
  story: PersonStory;
  life: Life;
  title: string;
  /** Whether the playhead is in it. */
  isCurrent: boolean;
}

/** All that happened in one life, and how it ended. Its heading shows its route. */
export function LifeSection({ session, debrief, story, life, title, isCurrent }: Props) {
  const { replay } = session;
  const rows = useMemo(() => rowsOf(debrief, life), [debrief, life]);
  const showRoute = () => {
    replay.beforeJump();
    replay.playback.seek(session.msAt(Math.max(life.startSeconds, Math.min(life.endSeconds, debrief.idleSeconds))));
    frameSpots(
      replay,
      routeOf(story, life).flatMap(({ points }) => points.map(([, east, north]) => ({ east, north }))),
    );
  };

  return (
    <section aria-label={title}>
      <h3>
        <button
          type="button"
          class="row caption"
          aria-current={isCurrent && story.lives.length > 1}
          onClick={showRoute}
        >
          {title}
        </button>
      </h3>
      <ul>
        {rows.map(({ kind, moment, ending }, index) => (
          <li key={index}>
            <button type="button" class={`row event ${kind}`} onClick={() => goToMoment(session, moment)}>
              <EventLine time={formatElapsed(moment.seconds * 1000)} line={moment} />
              {ending && <span class="ending">{ending}</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function rowsOf(debrief: Debrief, life: Life): { kind: string; moment: Moment; ending?: string }[] {
  const { moments, fate, endSeconds, ending, at } = life;
  const rows = moments.map((own) => ({
    kind: own.kind,
    moment: momentOf(debrief, own),
    ending: own.kind === 'death' ? ending : undefined,
  }));
  if (fate === 'died') return rows;
  const moment = { seconds: endSeconds, text: t(`person.fate.${fate}`), detail: '', at: placeOf(at) };
  return [...rows, { kind: fate, moment, ending }];
}
