import type { Faction } from '../../mission/factions';
import { Emblem } from '../../rendering/Emblem';

export interface Named {
  name: string;
  faction: Faction;
}

export interface EventWords {
  by?: Named;
  text: string;
  victim?: Named;
  faction?: Faction;
  detail: string;
}

/** What goes in a row of events: when, who did what to whom, and how. */
export function EventLine({ time, line, teamKill }: { time: string; line: EventWords; teamKill?: boolean }) {
  const { by, text, victim, faction, detail } = line;
  const subject = by ?? victim;
  return (
    <>
      <time class="muted">{time}</time>
      <span class="sentence">
        {faction && <Emblem faction={faction} size={10} />}
        {subject && <Who who={subject} />} <span class={subject ? 'verb muted' : 'name'}>{text}</span>{' '}
        {by && victim && <Who who={victim} />}
      </span>
      <span class="detail muted">
        {teamKill && <b class="team-kill">Team kill </b>}
        {detail}
      </span>
    </>
  );
}

function Who({ who }: { who: Named }) {
  return (
    <>
      <Emblem faction={who.faction} size={10} />
      <span class="name">{who.name}</span>
    </>
  );
}
