import { joinFacts } from '../messages/format';
import { type MessageId, t } from '../messages/t';

/** Puts one of the feed's words into the viewer's language. One that this release does not know is shown as it is. */
function vocabulary<Word extends string>(known: readonly Word[], idOf: (word: Word) => MessageId) {
  return (word = ''): string => {
    const found = known.find((each) => each === word);
    return found ? t(idOf(found)) : word;
  };
}

export const partName = vocabulary(
  ['head', 'torso', 'arm', 'leg', 'hull', 'engine', 'fuel', 'wheel', 'turret', 'rotor'],
  (word) => `part.${word}`,
);

const treatmentName = vocabulary(
  ['bandage', 'tourniquet', 'drug', 'fluid', 'splint', 'cpr', 'surgery', 'heal', 'revive'],
  (word) => `treatment.${word}`,
);

export const taskState = vocabulary(
  ['open', 'assigned', 'succeeded', 'failed', 'cancelled', 'removed'],
  (word) => `task.${word}`,
);

export const counterName = vocabulary(['tickets', 'points'], (word) => `counter.${word}`);

export const actionName = vocabulary(
  ['placed', 'deleted', 'moved', 'killed', 'healed', 'possessed', 'released'],
  (word) => `gameMaster.${word}`,
);

export const reasonName = vocabulary(
  ['timeLimit', 'scoreLimit', 'objectives', 'eliminated', 'gameMaster', 'restart'],
  (word) => `outcome.${word}`,
);

/** The sentence and the detail of a treatment. */
export function wordTreatment({ kind, item }: { kind?: string; item?: string }, medic: 'other' | 'self' | 'unknown') {
  const name = treatmentName(kind);
  return { sentence: `event.treated.${medic}` as const, detail: joinFacts(name, item !== name && item) };
}
