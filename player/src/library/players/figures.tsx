import type { ComponentChildren } from 'preact';
import { formatKilometres } from '../../messages/format';
import { t } from '../../messages/t';
import { formatLength } from '../wording';
import type { HistoryFigures } from './api';

const whole = (count: number) => count.toLocaleString();

/** In order, each with how its figures are written. */
export const COLUMNS = {
  secondsAlive: formatLength,
  kills: whole,
  deaths: whole,
  teamKills: whole,
  civilianKills: whole,
  vehicleKills: whole,
  longestKill: (metres: number) => t('unit.metres', { metres: whole(metres) }),
  shots: whole,
  hits: whole,
  metresOnFoot: formatKilometres,
  metresMounted: formatKilometres,
};

type ColumnName = keyof typeof COLUMNS;

/** Those that some row has a figure for. */
export function columnsIn(rows: { figures: HistoryFigures }[]): ColumnName[] {
  return (Object.keys(COLUMNS) as ColumnName[]).filter((key) => rows.some(({ figures }) => figures[key] !== undefined));
}

interface Props {
  /** Of the columns before the figures. The first is that of the rows' names. */
  headings: string[];
  columns: ColumnName[];
  rows: { key: string; name: ComponentChildren; cells?: ComponentChildren[]; figures: HistoryFigures }[];
}

export function HistoryTable({ headings, columns, rows }: Props) {
  return (
    <div class="sheet history-table">
      <table>
        <thead>
          <tr>
            {[...headings, ...columns.map((key) => t(`figure.${key}`))].map((heading, index) => (
              <th key={heading} scope="col" class={index === 0 ? 'words' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, cells = [], figures }) => (
            <tr key={key}>
              <th scope="row" class="words">
                {name}
              </th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
              {columns.map((column) => (
                <td key={column}>{figures[column] !== undefined && COLUMNS[column](figures[column])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
