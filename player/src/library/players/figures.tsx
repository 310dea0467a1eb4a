import { formatDuration } from '../wording';
import type { HistoryFigures } from './api';

const whole = (count: number) => count.toLocaleString();
const kilometres = (metres: number) => `${(metres / 1000).toFixed(1)} km`;

export interface HistoryColumn {
  key: string;
  label: string;
  format: (value: number) => string;
}

const COLUMNS: HistoryColumn[] = [
  { key: 'secondsAlive', label: 'Time alive', format: formatDuration },
  { key: 'kills', label: 'Kills', format: whole },
  { key: 'deaths', label: 'Deaths', format: whole },
  { key: 'teamKills', label: 'Team kills', format: whole },
  { key: 'vehicleKills', label: 'Vehicle kills', format: whole },
  { key: 'longestKill', label: 'Longest kill', format: (metres) => `${whole(metres)} m` },
  { key: 'shots', label: 'Shots', format: whole },
  { key: 'hits', label: 'Hits', format: whole },
  { key: 'metresOnFoot', label: 'On foot', format: kilometres },
  { key: 'metresMounted', label: 'Mounted', format: kilometres },
];

/** Those that some row has a figure for. */
export function columnsOf(rows: { figures: HistoryFigures }[]): HistoryColumn[] {
  return COLUMNS.filter(({ key }) => rows.some(({ figures }) => figures[key] !== undefined));
}

export function FigureHeads({ columns }: { columns: HistoryColumn[] }) {
  return columns.map(({ key, label }) => (
    <th key={key} scope="col">
      {label}
    </th>
  ));
}

export function FigureCells({ columns, figures }: { columns: HistoryColumn[]; figures: HistoryFigures }) {
  return columns.map(({ key, format }) => {
    const value = figures[key];
    return <td key={key}>{value !== undefined && format(value)}</td>;
  });
}
