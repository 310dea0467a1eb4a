import type { Figure, Loss, Party } from '../recording/verdicts';
import type { Faction } from './factions';
import { getOrCreate } from './getOrCreate';
import type { Roster, Subject } from './Roster';

export type Score = Record<Figure, number>;

export const NO_SCORE: Score = {
  kills: 0,
  vehicleKills: 0,
  teamKills: 0,
  civilianKills: 0,
  deaths: 0,
  vehiclesLost: 0,
};

export interface Scores {
  people: Map<Subject, Score>;
  sides: Map<Faction, Score>;
}

/** Adds up the figures that the verdicts name, up to a moment. */
export function scoresAt(losses: readonly Loss[], roster: Roster, ms: number): Scores {
  const scores: Scores = { people: new Map(), sides: new Map() };
  const add = (party: Party | undefined, figure: Figure | undefined) => {
    const identity = roster.party(party);
    if (!identity || !figure || identity.nobody) return;
    const { kind, player, subject, faction } = identity;
    if (kind === 'unit' || faction.key) getOrCreate(scores.sides, faction, () => ({ ...NO_SCORE }))[figure]++;
    // What the AI does with the body that a player left is not that player's.
    if (kind === 'unit' && player === subject.isPlayer)
      getOrCreate(scores.people, subject, () => ({ ...NO_SCORE }))[figure]++;
  };
  for (const { ms: when, victim, debit, attacker, credit } of losses) {
    if (when > ms) break;
    add(victim, debit);
    add(attacker, credit);
  }
  return scores;
}
