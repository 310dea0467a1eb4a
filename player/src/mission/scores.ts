import type { LogEntry } from './log';
import type { Identity, Subject } from './Roster';

export interface Score {
  kills: number;
  teamKills: number;
  vehicleKills: number;
  deaths: number;
}

export const NO_SCORE: Score = { kills: 0, teamKills: 0, vehicleKills: 0, deaths: 0 };

/** Everyone's score up to a moment, across their lives. */
export function scoresAt(kills: LogEntry[], ms: number): Map<Subject, Score> {
  const scores = new Map<Subject, Score>();
  const add = ({ subject }: Identity, key: keyof Score) => {
    const score = scores.get(subject) ?? { ...NO_SCORE };
    score[key]++;
    scores.set(subject, score);
  };
  for (const { ms: when, by, victim, category } of kills) {
    if (when > ms) break;
    if (!victim) continue;
    add(victim, 'deaths');
    if (by) add(by, victim.kind === 'vehicle' ? 'vehicleKills' : category === 'teamKill' ? 'teamKills' : 'kills');
  }
  return scores;
}
