import type { ComponentChildren } from 'preact';
import { type MessageId, rich } from '../../messages/t';
import type { Faction } from '../../mission/factions';
import type { LossWords } from '../../mission/lossWords';
import { Emblem } from '../../rendering/Emblem';

export interface Named {
  name: string;
  faction: Faction;
}

export interface EventWords extends Omit<LossWords, 'sentence'> {
  by?: Named;
  sentence?: MessageId;
  text?: string;
  victim?: Named;
  faction?: Faction;
  detail: string;
}

/** What goes in a row of events: when, who did what to whom, and how. */
export function EventLine({ time, line }: { time: string; line: EventWords }) {
  const { by, sentence, text, victim, faction, label, alarming, detail } = line;
  const verb = (words: ComponentChildren) => <span class="verb muted">{words}</span>;
  return (
    <>
      <time class="muted">{time}</time>
      <span class="sentence">
        {faction && <Emblem faction={faction} size={10} />}
        {sentence ? (
          rich(sentence, { by: by && <Who who={by} />, victim: victim && <Who who={victim} />, verb })
        ) : (
          <span class="text">{text}</span>
        )}
      </span>
      <span class="detail muted">
        {label && <b class={alarming ? 'team-kill' : ''}>{label} </b>}
        {detail}
      </span>
    </>
  );
}

function Who({ who }: { who: Named }) {
  return (
    <span class="who">
      <Emblem faction={who.faction} size={10} />
      <span class="name">{who.name}</span>
    </span>
  );
}
