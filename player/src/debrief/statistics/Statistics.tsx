import { useComputed, useSignal } from '@preact/signals';
import { ArrowDown, ArrowUp } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { Emblem } from '../../rendering/Emblem';
import { SearchBox } from '../../ui/SearchBox';
import type { DebriefSession } from '../DebriefSession';
import { PanelHeader } from '../PanelHeader';
import { SegmentedControl } from '../SegmentedControl';
import type { Debrief, FigureName } from '../types';
import { follow, showFigure } from './showFigure';
import { arrange, COLUMNS, columnsOf, isTable, rowsOf, type StatisticsRow, TABLES, type TableName } from './tables';

interface Props {
  session: DebriefSession;
  debrief: Debrief;
}

/** The tables. Their key in links is the table, the column sorted by, and `reversed`, as in `squads.deaths`. */
export function Statistics({ session, debrief }: Props) {
  const query = useSignal('');
  const [name, sortedBy, direction] = useComputed(() => session.replay.display.value.stats ?? '').value.split('.');
  const offered = Object.entries(TABLES).filter(([name]) => rowsOf(debrief, name as TableName).length > 0);
  const table =
    isTable(name) && offered.some(([other]) => other === name) ? name : ((offered[0]?.[0] ?? 'sides') as TableName);
  const all = useMemo(() => rowsOf(debrief, table), [debrief, table]);
  const columns = columnsOf(all);
  const by = columns.find((column) => column === (sortedBy ?? 'kills'));
  const reversed = direction === 'reversed';
  const rows = arrange(all, query.value, by, reversed);
  const greatest = by ? all.reduce((most, { figures }) => Math.max(most, figures[by] ?? 0), 0) : 0;

  const heading = (column: FigureName | undefined, label: string, meaning?: string) => {
    const sorted = column === by;
    const descending = (column !== undefined) !== reversed;
    const Arrow = descending ? ArrowDown : ArrowUp;
    const stats = `${table}.${column ?? 'name'}${sorted && !reversed ? '.reversed' : ''}`;
    return (
      <th key={label} scope="col" aria-sort={sorted ? (descending ? 'descending' : 'ascending') : undefined}>
        <button type="button" title={meaning} onClick={() => session.replay.change({ stats })}>
          {label}
          {sorted && <Arrow size={12} aria-hidden="true" />}
        </button>
      </th>
    );
  };

  return (
    <>
      <PanelHeader session={session} title="Statistics">
        <SegmentedControl
          label="Table"
          options={Object.fromEntries(offered)}
          chosen={table}
          onChoose={(stats) => session.replay.change({ stats })}
        />
        <SearchBox label={`Search ${table}`} query={query} />
      </PanelHeader>
      <div key={table} class="scrolling">
        <table aria-label={TABLES[table]}>
          <thead>
            <tr>
              {heading(undefined, 'Name')}
              {columns.map((column) => heading(column, COLUMNS[column].label, COLUMNS[column].meaning))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.index}>
                <th scope="row">
                  <Name row={row} onFollow={table === 'people' ? () => follow(session, debrief, row) : undefined} />
                </th>
                {columns.map((column) => (
                  <Cell
                    key={column}
                    value={row.figures[column]}
                    column={column}
                    greatest={column === by ? greatest : 0}
                    onShow={() => showFigure(session, debrief, table, row, column)}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p class="empty">Nothing matches.</p>}
      </div>
      <p class="footnote muted">
        Click a figure to see it on the map.{debrief.hideKills && ' An admin has hidden each person’s kills.'}
      </p>
    </>
  );
}

function Name({ row: { figures, faction, note }, onFollow }: { row: StatisticsRow; onFollow?: () => void }) {
  const words = (
    <>
      {faction && <Emblem faction={faction} size={12} />}
      <span class="name">{figures.name}</span>
      <span class="role muted">{note}</span>
    </>
  );
  return onFollow ? (
    <button type="button" class="row" title={`Follow ${figures.name}`} onClick={onFollow}>
      {words}
    </button>
  ) : (
    <span class="row" title={figures.name}>
      {words}
    </span>
  );
}

/** With `greatest`, a bar behind the figure shows its share of that. */
function Cell(props: { value?: number; column: FigureName; greatest: number; onShow: () => void }) {
  const { value, column, greatest, onShow } = props;
  if (value === undefined) return <td />;
  const text = COLUMNS[column].format?.(value) ?? value.toLocaleString('en');
  if (value === 0) return <td class="muted nought">{text}</td>;
  return (
    <td style={greatest > 0 ? { '--share': `${(100 * value) / greatest}%` } : undefined}>
      <button type="button" class={column === 'teamKills' ? 'team-kill' : ''} onClick={onShow}>
        {text}
      </button>
    </td>
  );
}
