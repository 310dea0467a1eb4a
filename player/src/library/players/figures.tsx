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
  treatments: whole,
  metresOnFoot: formatKilometres,
  metresMounted: formatKilometres,
};

export type ColumnName = keyof typeof COLUMNS;

/** Those that some row has a figure for. */
export function columnsIn(rows: { figures: HistoryFigures }[]): ColumnName[] {
  return (Object.keys(COLUMNS) as ColumnName[]).filter((key) => rows.some(({ figures }) => figures[key] !== undefined));
}

interface Props {
  /** Of the columns before the figures. The first is that of the rows' names. */
  headings: string[];
  columns: ColumnName[];
  rows: {
    key: string;
    name: ComponentChildren;
    cells?: ComponentChildren[];
    figures: HistoryFigures;
    urlOf?(column: ColumnName): string;
  }[];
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
          {rows.map(({ key, name, cells = [], figures, urlOf }) => (
            <tr key={key}>
              <th scope="row" class="words">
                {name}
              </th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
              {columns.map((column) => {
                const text = figures[column] !== undefined && COLUMNS[column](figures[column]);
                return <td key={column}>{urlOf && figures[column] ? <a href={urlOf(column)}>{text}</a> : text}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
