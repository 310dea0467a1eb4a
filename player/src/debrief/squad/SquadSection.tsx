import { useComputed } from '@preact/signals';
import { X } from 'lucide-preact';
import { formatList, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { Emblem } from '../../rendering/Emblem';
import { IconButton } from '../../ui/IconButton';
import { frameBox } from '../camera';
import type { DebriefSession } from '../DebriefSession';
import { MomentList } from '../MomentList';
import { killMoment } from '../moments';
import type { Debrief, SquadFigures } from '../types';
import { factionOf, formatDuration, formatMetres } from '../wording';
import { Crossings } from './Crossings';
import { contactAt, enemyName, LEAD_IN_SECONDS } from './contacts';
import { Rose } from './Rose';
import { Strength } from './Strength';
import type { Contact, SquadStory } from './types';

const ENEMIES_NAMED = 2;

interface Props {
  session: DebriefSession;
  debrief: Debrief;
}

/** One squad's strength, the fire that it took, and its contacts. */
export function SquadSection(
  props: Props & { figures: SquadFigures; story: SquadStory; colour: string; onRemove?: () => void },
) {
  const { session, debrief, figures, story, colour, onRemove } = props;
  const { name, force, deaths, kills } = figures;
  const { playback, startMs } = session.replay;
  const second = useComputed(() => Math.floor((playback.ms.value - startMs) / 1000)).value;
  const current = contactAt(story, second);
  const elsewhere =
    figures.moments.deaths?.filter((index) => !story.contacts.some(({ deaths }) => deaths.includes(index))) ?? [];

  return (
    <section aria-label={name} style={{ '--route': colour }}>
      <header>
        <Emblem faction={factionOf(debrief, force)} size={14} />
        <p>
          {onRemove && <b>{name}</b>}
          {joinFacts(
            factionOf(debrief, force).name,
            deaths !== undefined && t('agenda.dead', { count: deaths }),
            kills !== undefined && t('count.kills', { count: kills }),
          )}
        </p>
        <span class="swatch" />
        {onRemove && <IconButton icon={X} label={t('squad.remove', { name })} onClick={onRemove} />}
      </header>
      <div class="figures">
        <Strength session={session} debrief={debrief} story={story} second={second} />
        <Rose rose={story.rose} />
      </div>
      <h3 class="caption">{t('squad.contacts')}</h3>
      {story.contacts.length === 0 && (
        <p class="aside muted">{t(story.rose.fire ? 'squad.noContacts' : 'squad.noShots')}</p>
      )}
      <ul aria-label={t('squad.contacts')}>
        {story.contacts.map((contact) => (
          <ContactRow
            key={contact.startSeconds}
            session={session}
            debrief={debrief}
            contact={contact}
            open={contact === current}
          />
        ))}
      </ul>
      {story.inView && <Crossings session={session} stretches={story.inView} />}
      {elsewhere.length > 0 && <h3 class="caption">{t('squad.otherDeaths')}</h3>}
      <MomentList
        session={session}
        label={t('squad.otherDeaths')}
        moments={elsewhere.map((index) => killMoment(debrief, index))}
      />
    </section>
  );
}

/** It is open while the playhead is in it, so everyone in a room sees the same. */
function ContactRow({ session, debrief, contact, open }: Props & { contact: Contact; open: boolean }) {
  const { startSeconds, endSeconds, enemies, range, deaths, byOwnSide, kills = [], box } = contact;
  const names = formatList(enemies.slice(0, ENEMIES_NAMED).map((enemy) => enemyName(debrief, enemy)));
  const more = enemies.length - ENEMIES_NAMED;
  const goTo = () => {
    session.replay.beforeJump();
    session.replay.playback.seek(session.msAt(startSeconds - LEAD_IN_SECONDS));
    frameBox(session.replay, box);
  };
  return (
    <li class="contact">
      <button type="button" class="row event" aria-current={open} onClick={goTo}>
        <time class="muted">{formatElapsed(startSeconds * 1000)}</time>
        <span class="sentence">
          <Emblem faction={factionOf(debrief, enemies[0].force)} size={10} />
          <span class="name">{more > 0 ? t('agenda.moreSquads', { names, count: more }) : names}</span>
        </span>
        <span class="detail muted">
          {deaths.length > 0 && <b class="team-kill">{t('squad.lost', { count: deaths.length, byOwnSide })} </b>}
          {joinFacts(
            kills.length > 0 && t('count.kills', { count: kills.length }),
            endSeconds - startSeconds >= 1 && formatDuration(endSeconds - startSeconds),
            range !== undefined && t('squad.range', { range: formatMetres(range) }),
          )}
        </span>
      </button>
      {open && (
        <MomentList
          session={session}
          label={t('agenda.losses')}
          moments={[...deaths, ...kills].sort((a, b) => a - b).map((index) => killMoment(debrief, index))}
        />
      )}
    </li>
  );
}
