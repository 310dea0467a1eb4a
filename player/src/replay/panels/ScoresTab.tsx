import type { Faction } from '../../mission/factions';
import { getOrCreate } from '../../mission/getOrCreate';
import { locate } from '../../mission/scene';
import type { Score } from '../../mission/scores';
import { NO_SCORE } from '../../mission/scores';
import { Emblem } from '../../rendering/Emblem';
import type { Replay } from '../Replay';

const COLUMNS: [keyof Score, string, string][] = [
  ['kills', 'K', 'Kills'],
  ['vehicleKills', 'V', 'Vehicles destroyed'],
  ['teamKills', 'TK', 'Team kills'],
  ['deaths', 'D', 'Deaths'],
];
const LEADERS_SHOWN = 50;

/** Kills and deaths up to the playhead, by side and by person. */
export function ScoresTab({ replay }: { replay: Replay }) {
  const people = [...replay.scores.value].flatMap(([subject, score]) => {
    const identity = locate(subject, replay.scene.value)?.identity ?? subject.identities[0];
    return identity.kind === 'unit' ? { identity, score } : [];
  });
  if (people.length === 0) return <p class="empty">Nobody has been killed up to this moment.</p>;

  const sides = new Map<Faction, Score>(replay.forces.value.map(({ faction }) => [faction, { ...NO_SCORE }]));
  for (const { identity, score } of people) {
    const total = getOrCreate(sides, identity.faction, () => ({ ...NO_SCORE }));
    for (const [key] of COLUMNS) total[key] += score[key];
  }
  people.sort((a, b) => b.score.kills - a.score.kills || a.score.deaths - b.score.deaths);

  return (
    <div class="scrolling">
      <table class="scores">
        <Head first="Side" />
        <tbody>
          {[...sides].map(([faction, score]) => (
            <tr key={faction.key}>
              <th scope="row">
                <span class="row">
                  <Emblem faction={faction} size={13} />
                  <span class="name">{faction.name}</span>
                </span>
              </th>
              <Cells score={score} />
            </tr>
          ))}
        </tbody>
      </table>
      {!replay.hidesKills.value && (
        <table class="scores">
          <Head first="Most kills so far" />
          <tbody>
            {people.slice(0, LEADERS_SHOWN).map(({ identity, score }) => (
              <tr key={identity.subject.key}>
                <th scope="row">
                  <button type="button" class="row" onClick={() => replay.find(identity.subject)}>
                    <Emblem faction={identity.faction} identity={identity} />
                    <span class="name">{identity.name}</span>
                    {!identity.subject.isPlayer && <span class="tag">AI</span>}
                  </button>
                </th>
                <Cells score={score} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function Head({ first }: { first: string }) {
  return (
    <thead>
      <tr class="caption">
        <th scope="col">{first}</th>
        {COLUMNS.map(([key, short, name]) => (
          <th key={key} scope="col">
            <abbr title={name}>{short}</abbr>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Cells({ score }: { score: Score }) {
  return COLUMNS.map(([key]) => (
    <td key={key} class={score[key] === 0 ? 'muted' : ''}>
      {score[key]}
    </td>
  ));
}
