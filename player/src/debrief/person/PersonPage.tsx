import { useComputed } from '@preact/signals';
import { History, Play } from 'lucide-preact';
import { formatList, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { Emblem } from '../../rendering/Emblem';
import { siteUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { ThisIsMe } from '../../ui/ThisIsMe';
import { MomentList } from '../MomentList';
import { engagementMoment } from '../moments';
import { SquadButtons } from '../squad/SquadButtons';
import { showFigure } from '../statistics/showFigure';
import { COLUMNS, momentsOf, rowsOf, type StatisticsRow } from '../statistics/tables';
import type { Debrief, FigureName } from '../types';
import { factionOf } from '../wording';
import { LifeSection } from './LifeSection';
import { lifeAt } from './ownMoments';
import type { Spotlight } from './Spotlight';
import type { PersonStory } from './types';

/** The first are shown whenever they are known, and the others if they are more than nothing. */
const FIGURES: Record<'always' | 'ifAny', FigureName[]> = {
  always: ['kills', 'deaths', 'secondsAlive', 'metresOnFoot'],
  ifAny: ['longestKill', 'vehicleKills', 'teamKills', 'civilianKills', 'treatments', 'downs', 'shots', 'metresMounted'],
};

/** What the page would list, by the figure that a recording lacks if it could not hear it. */
const UNHEARD = ['hits', 'downs', 'treatments'] as const;

interface Props {
  spotlight: Spotlight;
  debrief: Debrief;
  story: PersonStory;
}

/** One player's operation, from top to bottom. */
export function PersonPage({ spotlight, debrief, story }: Props) {
  const { session, open, mine, players, highlights } = spotlight;
  const { playback, startMs } = session.replay;
  const row = rowsOf(debrief, 'people')[open.value];
  const { squad, moments } = debrief.players[open.value];
  const { id } = players.value?.[open.value] ?? {};
  const isMe = mine.value === open.value;
  const current = useComputed(() => lifeAt(story, (playback.ms.value - startMs) / 1000)?.startSeconds).value;
  const unheard = UNHEARD.filter((name) => row.figures[name] === undefined);
  const fights = (moments.engagements ?? []).map((index) => engagementMoment(debrief, index));

  return (
    <div class="scrolling person-page" data-scroll="person">
      <p class="headline">{story.headline}</p>
      <div class="buttons">
        {highlights.value.length > 0 && (
          <Button
            icon={Play}
            class="primary"
            label={t(isMe ? 'person.playMine' : 'person.playTheirs')}
            onClick={() => session.play(highlights.value)}
          />
        )}
        <ThisIsMe who={{ name: story.name, id }} isMe={isMe} />
      </div>
      <p>{story.summary}</p>
      <p class="post muted">
        <Emblem faction={factionOf(debrief, story.force)} size={11} />
        {joinFacts(factionOf(debrief, story.force).name, row.note)}
      </p>
      <Figures spotlight={spotlight} debrief={debrief} story={story} row={row} />

      {story.lives.map((life, index) => (
        <LifeSection
          key={index}
          session={session}
          debrief={debrief}
          story={story}
          life={life}
          isCurrent={life.startSeconds === current}
          title={joinFacts(
            story.lives.length > 1 ? t('person.life', { number: index + 1 }) : t('person.whatHappened'),
            [life.startSeconds, life.endSeconds].map((seconds) => formatElapsed(seconds * 1000)).join(' – '),
          )}
        />
      ))}
      {unheard.length > 0 && (
        <p class="muted">
          {t('person.unheard', { things: formatList(unheard.map((name) => t(`person.unheard.${name}`))) })}
        </p>
      )}
      {debrief.hideKills && <p class="muted">{t('person.killsHidden')}</p>}

      {story.squadFate && squad !== undefined && (
        <section aria-label={t('person.squad')}>
          <h3 class="caption">{t('person.squad')}</h3>
          <p>{story.squadFate}</p>
          <SquadButtons session={session} debrief={debrief} squads={[squad]} />
          <div class="squad-buttons">
            {debrief.squads[squad].players
              .filter((index) => index !== open.value)
              .map((index) => (
                <Button key={index} label={debrief.players[index].name} onClick={() => spotlight.show(index)} />
              ))}
          </div>
        </section>
      )}
      {fights.length > 0 && <h3 class="caption">{t('person.fights')}</h3>}
      <MomentList session={session} label={t('person.fights')} moments={fights} />
      {id && (
        <div class="buttons">
          <a class="button" href={siteUrl(`players?id=${id}`)}>
            <History size={14} aria-hidden="true" /> {t(isMe ? 'person.myHistory' : 'person.theirHistory')}
          </a>
        </div>
      )}
    </div>
  );
}

/** Each leads to its moments, and a distance or a time to the route. */
function Figures({ spotlight, debrief, story, row }: Props & { row: StatisticsRow }) {
  const { figures } = row;
  const names = [
    ...FIGURES.always.filter((name) => figures[name] !== undefined),
    ...FIGURES.ifAny.filter((name) => figures[name]),
  ];
  const show = (name: FigureName) =>
    momentsOf(debrief, figures, name).length > 0
      ? showFigure(spotlight.session, debrief, 'people', row, name)
      : spotlight.showRoute(story);

  return (
    <div class="tiles">
      {names.map((name) => (
        <button key={name} type="button" disabled={!figures[name]} onClick={() => show(name)}>
          <b>{COLUMNS[name](figures[name] ?? 0)}</b> <span class="muted">{t(`figure.${name}`)}</span>
        </button>
      ))}
    </div>
  );
}
