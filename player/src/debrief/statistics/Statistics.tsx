import { useComputed } from '@preact/signals';
import { ArrowDown, ArrowUp } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { Emblem } from '../../rendering/Emblem';
import { SearchBox } from '../../ui/SearchBox';
import type { DebriefSession } from '../DebriefSession';
import { PanelHeader } from '../PanelHeader';
import { SegmentedControl } from '../SegmentedControl';
import { AID_FIGURES, type Debrief, type FigureName } from '../types';
import { showFigure, showSubject } from './showFigure';
import { arrange, COLUMNS, columnsOf, rowsOf, type StatisticsRow, TABLES } from './tables';

interface Props {
  session: DebriefSession;
  debrief: Debrief;
}

/** The tables. Their key in links is the table, the column sorted by, and `reversed`, as in `squads.deaths`. */
export function Statistics({ session, debrief }: Props) {
  const query = session.replay.shown.choice('statisticsSearch', '');
  const [name, sortedBy, direction] = useComputed(() => session.replay.display.value.stats ?? '').value.split('.');
  const offered = TABLES.filter((table) => rowsOf(debrief, table).length > 0);
  const table = offered.find((table) => table === name) ?? offered[0] ?? 'sides';
  const all = useMemo(() => rowsOf(debrief, table), [debrief, table]);
  const columns: readonly FigureName[] = table === 'medics' ? AID_FIGURES : columnsOf(all);
  const by = columns.find((column) => column === (sortedBy ?? (table === 'medics' ? 'treatments' : 'kills')));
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
      <PanelHeader session={session} title={t('debrief.statistics')}>
        <SegmentedControl
          label={t('statistics.table')}
          options={offered}
          nameOf={(name) => t(`statistics.table.${name}`)}
          chosen={table}
          onChoose={(stats) => session.replay.change({ stats })}
        />
        <SearchBox label={t(`statistics.search.${table}`)} query={query} />
      </PanelHeader>
      <div key={table} class="scrolling" data-scroll="statistics">
        <table aria-label={t(`statistics.table.${table}`)}>
          <thead>
            <tr>
              {heading(undefined, t('statistics.name'))}
              {columns.map((column) => heading(column, t(`figure.${column}`), t(`statistics.meaning.${column}`)))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.index}>
                <th scope="row">
                  <NameCell
                    row={row}
                    hint={t(table === 'squads' ? 'squad.show' : 'person.open', { name: row.figures.name })}
                    onFollow={
                      table === 'sides' || table === 'weapons'
                        ? undefined
                        : () => showSubject(session, debrief, table, row)
                    }
                  />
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
        {rows.length === 0 && <p class="empty">{t('statistics.nothingMatches')}</p>}
      </div>
      <p class="footnote muted">{t(debrief.hideKills ? 'statistics.hintKillsHidden' : 'statistics.hint')}</p>
    </>
  );
}

function NameCell({
  row: { figures, faction, note },
  hint,
  onFollow,
}: {
  row: StatisticsRow;
  hint: string;
  onFollow?: () => void;
}) {
  const words = (
    <>
      {faction && <Emblem faction={faction} size={12} />}
      <span class="name">{figures.name}</span>
      <span class="role muted">{note}</span>
    </>
  );
  return onFollow ? (
    <button type="button" class="row" title={hint} onClick={onFollow}>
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
  const text = COLUMNS[column](value);
  if (value === 0) return <td class="muted nought">{text}</td>;
  return (
    <td style={greatest > 0 ? { '--share': `${(100 * value) / greatest}%` } : undefined}>
      <button
        type="button"
        class={column === 'teamKills' || column === 'civilianKills' ? 'team-kill' : ''}
        onClick={onShow}
      >
        {text}
      </button>
    </td>
  );
}
