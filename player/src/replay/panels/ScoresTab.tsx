import type { ComponentChildren } from 'preact';
import { t } from '../../messages/t';
import type { Faction } from '../../mission/factions';
import { getOrCreate } from '../../mission/getOrCreate';
import type { Identity } from '../../mission/Roster';
import { locate } from '../../mission/scene';
import { NO_SCORE, type Score } from '../../mission/scores';
import { Emblem } from '../../rendering/Emblem';
import type { Replay } from '../Replay';

const COLUMNS = ['kills', 'vehicleKills', 'teamKills', 'deaths'] as const;
const LEADERS_SHOWN = 50;

/** Kills and deaths up to the playhead, by side and by person. */
export function ScoresTab({ replay }: { replay: Replay }) {
  const people = [...replay.scores.value].flatMap(([subject, score]) => {
    const identity = locate(subject, replay.scene.value)?.identity ?? subject.identities[0];
    return identity.kind === 'unit' ? { identity, score } : [];
  });
  if (people.length === 0) return <p class="empty">{t('scores.empty')}</p>;

  const sides = new Map<Faction, Score>(replay.forces.value.map(({ faction }) => [faction, { ...NO_SCORE }]));
  for (const { identity, score } of people) {
    const total = getOrCreate(sides, identity.faction, () => ({ ...NO_SCORE }));
    for (const key of COLUMNS) total[key] += score[key];
  }
  people.sort((a, b) => b.score.kills - a.score.kills || a.score.deaths - b.score.deaths);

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
        rows={[...sides].map(([side, score]) => [side.key, sideName(side), score])}
      />
      {!replay.hidesKills.value && (
        <ScoreTable
          heading={t('scores.mostKillsSoFar')}
          rows={people
            .slice(0, LEADERS_SHOWN)
            .map(({ identity, score }) => [identity.subject.key, personName(identity), score])}
        />
      )}
    </div>
  );
}

function ScoreTable({ heading, rows }: { heading: string; rows: [key: string, name: ComponentChildren, Score][] }) {
  return (
    <table class="scores">
      <thead>
        <tr class="caption">
          <th scope="col">{heading}</th>
          {COLUMNS.map((key) => (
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
            {COLUMNS.map((key) => (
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
