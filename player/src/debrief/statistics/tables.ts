import { joinFacts } from '../../messages/format';
import type { Faction } from '../../mission/factions';
import { counted } from '../../mission/wording';
import { wordMatcher } from '../../mission/wordMatcher';
import { downMoment, engagementMoment, killMoment, type Moment } from '../moments';
import type { Debrief, FigureName, Figures, PlayerFigures, SideFigures, SquadFigures } from '../types';
import { factionOf, formatDuration, formatMetres } from '../wording';

export const TABLES = { people: 'People', squads: 'Squads', sides: 'Sides', weapons: 'Weapons' } as const;
export type TableName = keyof typeof TABLES;

interface StatisticsColumn {
  label: string;
  meaning: string;
  format?: (value: number) => string;
}

export const COLUMNS: Record<FigureName, StatisticsColumn> = {
  kills: { label: 'Kills', meaning: 'Units of another side killed' },
  deaths: { label: 'Deaths', meaning: 'Deaths from any cause' },
  teamKills: { label: 'Team kills', meaning: 'Units of their own side killed' },
  vehicleKills: { label: 'Vehicle kills', meaning: 'Vehicles destroyed, except their own side’s' },
  vehiclesLost: { label: 'Vehicles lost', meaning: 'Their vehicles that were destroyed' },
  longestKill: { label: 'Longest kill', meaning: 'The range of the longest kill', format: formatMetres },
  shots: { label: 'Shots', meaning: 'Shots fired' },
  hits: { label: 'Hits', meaning: 'Hits on anything but themselves' },
  downs: { label: 'Times down', meaning: 'How often they fell unconscious' },
  secondsDown: { label: 'Time down', meaning: 'All the time spent unconscious', format: formatDuration },
  secondsToAid: {
    label: 'Time to aid',
    meaning: 'The mean time down, of those who got back up',
    format: formatDuration,
  },
  secondsAlive: { label: 'Time alive', meaning: 'Time alive, over all lives', format: formatDuration },
  metresOnFoot: { label: 'On foot', meaning: 'Distance covered on foot', format: formatMetres },
  metresMounted: { label: 'Mounted', meaning: 'Distance covered in vehicles', format: formatMetres },
  spread: { label: 'Spread', meaning: 'Members’ mean distance from the squad’s centre, on foot', format: formatMetres },
};

export interface StatisticsRow {
  /** Its place in the debrief's own list. */
  index: number;
  figures: Figures & Partial<Pick<SquadFigures, 'entities' | 'widest' | 'side'>>;
  faction?: Faction;
  note: string;
}

export function isTable(name: string): name is TableName {
  return Object.hasOwn(TABLES, name);
}

export function rowsOf(debrief: Debrief, table: TableName): StatisticsRow[] {
  const rows = <T extends SideFigures | SquadFigures | PlayerFigures>(list: T[], note: (figures: T) => string) =>
    list.map((figures, index) => ({ index, figures, faction: factionOf(debrief, figures.side), note: note(figures) }));
  const players = (count: number) => (count > 0 ? counted(count, 'player') : 'AI');
  switch (table) {
    case 'people':
      return rows(debrief.players, ({ squad, role }) => joinFacts(debrief.squads[squad ?? -1]?.name, role));
    case 'squads':
      return rows(debrief.squads, (squad) => players(squad.players.length));
    case 'sides':
      return rows(debrief.sides, (side) => players(side.players));
    case 'weapons':
      return debrief.weapons.map((figures, index) => ({ index, figures, note: '' }));
  }
}

/** Those that some row has a figure for. */
export function columnsOf(rows: StatisticsRow[]): FigureName[] {
  return (Object.keys(COLUMNS) as FigureName[]).filter((name) =>
    rows.some(({ figures }) => figures[name] !== undefined),
  );
}

/** The rows that match, the greatest first or else by name. A missing figure is last in either direction. */
export function arrange(
  rows: StatisticsRow[],
  query: string,
  by: FigureName | undefined,
  reversed: boolean,
): StatisticsRow[] {
  const matches = wordMatcher(query);
  const sign = reversed ? -1 : 1;
  const compare = (a: Figures, b: Figures) => {
    if (!by) return sign * a.name.localeCompare(b.name, 'en', { numeric: true });
    const [first, second] = [a[by], b[by]];
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined);
    return sign * (second - first);
  };
  return rows
    .filter(({ figures, note, faction }) => matches(figures.name, note, faction?.name))
    .sort((a, b) => compare(a.figures, b.figures));
}

/** What lies behind a figure. Distances, time alive and spread have no list. */
export function momentsOf(debrief: Debrief, { moments }: Figures, column: FigureName): Moment[] {
  const downs = moments.downs ?? [];
  switch (column) {
    case 'kills':
    case 'teamKills':
    case 'vehicleKills':
    case 'deaths':
    case 'vehiclesLost':
      return (moments[column] ?? []).map((index) => killMoment(debrief, index));
    case 'longestKill':
      return moments.longestKill === undefined ? [] : [killMoment(debrief, moments.longestKill)];
    case 'downs':
    case 'secondsDown':
      return downs.map((index) => downMoment(debrief, index));
    case 'secondsToAid':
      return downs
        .filter((index) => debrief.downs[index].outcome === 'recovered')
        .map((index) => downMoment(debrief, index));
    case 'shots':
    case 'hits':
      return (moments.engagements ?? []).map((index) => engagementMoment(debrief, index));
    default:
      return [];
  }
}
