import { compareNames, joinFacts } from '../../messages/format';
import { intl, t } from '../../messages/t';
import type { Faction } from '../../mission/factions';
import { wordMatcher } from '../../mission/wordMatcher';
import { downMoment, engagementMoment, killMoment, type Moment, treatmentMoment } from '../moments';
import type { Debrief, FigureName, Figures, PlayerFigures, SideFigures, SquadFigures } from '../types';
import { factionOf, formatDuration, formatMetres } from '../wording';

export const TABLES = ['people', 'squads', 'sides', 'weapons', 'medics'] as const;
export type TableName = (typeof TABLES)[number];

const formatCount = (count: number) => intl(Intl.NumberFormat).format(count);

/** In order, each with how its figures are written. */
export const COLUMNS: Record<FigureName, (value: number) => string> = {
  kills: formatCount,
  deaths: formatCount,
  teamKills: formatCount,
  civilianKills: formatCount,
  vehicleKills: formatCount,
  vehiclesLost: formatCount,
  longestKill: formatMetres,
  shots: formatCount,
  hits: formatCount,
  downs: formatCount,
  secondsDown: formatDuration,
  secondsToAid: formatDuration,
  treatments: formatCount,
  patients: formatCount,
  treatmentsReceived: formatCount,
  secondsAlive: formatDuration,
  metresOnFoot: formatMetres,
  metresMounted: formatMetres,
  spread: formatMetres,
};

export interface StatisticsRow {
  /** Its place in its table, before any sorting. */
  index: number;
  figures: Figures & Partial<Pick<SquadFigures, 'widest'> & Pick<PlayerFigures, 'key'>>;
  faction?: Faction;
  note: string;
}

export function isTable(name: string): name is TableName {
  return TABLES.some((table) => table === name);
}

export function rowsOf(debrief: Debrief, table: TableName): StatisticsRow[] {
  const rows = <T extends SideFigures | SquadFigures | PlayerFigures>(list: T[], note: (figures: T) => string) =>
    list.map((figures, index) => ({
      index,
      figures,
      faction: factionOf(debrief, 'force' in figures ? figures.force : index),
      note: note(figures),
    }));
  const players = (count: number) => (count > 0 ? t('count.players', { count }) : t('common.ai'));
  switch (table) {
    case 'people':
      return rows(debrief.players, ({ squad, role, unit }) => {
        const squadName = debrief.squads[squad ?? -1]?.name;
        return joinFacts(squadName, role, unit !== squadName && unit);
      });
    case 'medics':
      return rowsOf(debrief, 'people')
        .filter(({ figures }) => figures.treatments)
        .map((row, index) => ({ ...row, index }));
    case 'squads':
      return rows(debrief.squads, (squad) => players(squad.players.length));
    case 'sides':
      return rows(debrief.sides, (side) => players(side.players));
    case 'weapons':
      return debrief.weapons.map((figures, index) => ({ index, figures, note: '' }));
  }
}

/** Those that some row has a figure for. Most missions have no civilians, and need no column for them. */
export function columnsOf(rows: StatisticsRow[]): FigureName[] {
  return (Object.keys(COLUMNS) as FigureName[]).filter((name) =>
    rows.some(({ figures }) => (name === 'civilianKills' ? figures[name] : figures[name] !== undefined)),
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
    if (!by) return sign * compareNames(a.name, b.name);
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
    case 'civilianKills':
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
    case 'treatments':
    case 'patients':
    case 'treatmentsReceived':
      return (moments[column] ?? [])
        .flatMap((index) => debrief.treatments?.[index] ?? [])
        .map((treatment) => treatmentMoment(debrief, treatment));
    case 'shots':
    case 'hits':
      return (moments.engagements ?? []).map((index) => engagementMoment(debrief, index));
    default:
      return [];
  }
}
