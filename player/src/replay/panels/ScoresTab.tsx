import type { ComponentChildren } from 'preact';
import { t } from '../../messages/t';
import type { Faction } from '../../mission/factions';
import type { Identity } from '../../mission/Roster';
import { locate } from '../../mission/scene';
import { NO_SCORE, type Score } from '../../mission/scores';
import { Emblem } from '../../rendering/Emblem';
import type { Replay } from '../Replay';
import { whyNoVerdicts } from './whyNoVerdicts';

const COLUMNS = ['kills', 'vehicleKills', 'teamKills', 'civilianKills', 'deaths'] as const;
/** Further down the list, the AI is left out. */
const LEADERS_SHOWN = 50;

type Column = (typeof COLUMNS)[number];

/** Kills and deaths up to the playhead, by side and by person. */
export function ScoresTab({ replay }: { replay: Replay }) {
  const scores = replay.scores.value;
  if (!scores) return <p class="empty">{whyNoVerdicts(replay)}</p>;
  if (scores.sides.size === 0) return <p class="empty">{t('scores.empty')}</p>;

  const people = [...scores.people]
    .sort(([, a], [, b]) => b.kills - a.kills || a.deaths - b.deaths)
    .filter(([subject], place) => place < LEADERS_SHOWN || subject.isPlayer)
    .map(([subject, score]) => ({
      identity: locate(subject, replay.scene.value)?.identity ?? subject.identities[0],
      score,
    }));
  const sides = new Map([...replay.forces.value.map(({ faction }) => [faction, NO_SCORE] as const), ...scores.sides]);
  const columns = COLUMNS.filter((key) => key !== 'civilianKills' || [...sides.values()].some((score) => score[key]));

  const sideName = (faction: Faction) => (
    <span class="row">
      <Emblem faction={faction} size={13} />
      <span class="name">{faction.name}</span>
    </span>
  );
  const personName = (identity: Identity) => (
    <button type="button" class="row" onClick={() => replay.find(identity.subject)}>
      <Emblem faction={identity.faction} identity={identity} />
      <span class="name">{identity.name}</span>
      {!identity.subject.isPlayer && <span class="tag">{t('common.ai')}</span>}
    </button>
  );
  return (
    <div class="scrolling">
      <ScoreTable
        heading={t('scores.side')}
        columns={columns}
        rows={[...sides].map(([side, score]) => [side.key, sideName(side), score])}
      />
      {!replay.hidesKills.value && (
        <ScoreTable
          heading={t('scores.mostKillsSoFar')}
          columns={columns}
          rows={people.map(({ identity, score }) => [identity.subject.key, personName(identity), score])}
        />
      )}
    </div>
  );
}

function ScoreTable(props: {
  heading: string;
  columns: Column[];
  rows: [key: string, name: ComponentChildren, Score][];
}) {
  const { heading, columns, rows } = props;
  return (
    <table class="scores">
      <thead>
        <tr class="caption">
          <th scope="col">{heading}</th>
          {columns.map((key) => (
            <th key={key} scope="col">
              <abbr title={t(`scores.column.${key}`)}>{t(`scores.letter.${key}`)}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([id, name, score]) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {columns.map((key) => (
              <td key={key} class={score[key] === 0 ? 'muted' : ''}>
                {score[key]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
