import './players.css';
import { useSignal } from '@preact/signals';
import { counted, formatDay } from '../../mission/wording';
import { search } from '../../site/navigation';
import { SearchBox } from '../../ui/SearchBox';
import { useTitle } from '../../ui/useTitle';
import { PageLink } from '../PageLink';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import type { PlayerList } from './api';
import { columnsOf, FigureCells, FigureHeads } from './figures';
import { PlayerPage } from './PlayerPage';

const PAGE = 100;
const EVERY_MS = 10_000;
const PERIODS = { 'All time': 0, 'Last 30 days': 30, 'Last 90 days': 90, 'Last year': 365 };

export function PlayersPage() {
  const id = new URLSearchParams(search.value).get('id');
  return id ? <PlayerPage key={id} id={id} /> : <Everyone />;
}

function Everyone() {
  useTitle('Players');
  const text = useSignal('');
  const days = useSignal(0);
  const paged = useSignal({ filter: '', offset: 0 });
  const from = days.value ? new Date(Date.now() - days.value * 86_400_000).toISOString().slice(0, 10) : '';
  const filter = String(new URLSearchParams({ q: text.value.slice(0, 200), from }));
  const offset = paged.value.filter === filter ? paged.value.offset : 0;
  const remote = useRemote<PlayerList>(`api/players?${filter}&offset=${offset}&limit=${PAGE}`, EVERY_MS);
  const turn = (pages: number) => {
    paged.value = { filter, offset: offset + pages * PAGE };
    scrollTo(0, 0);
  };

  return (
    <>
      <div class="page-heading players-heading">
        <h1>Players</h1>
        <p class="muted">
          {remote.value && `${remote.value.total} in ${counted(remote.value.operations, 'operation')}`}
        </p>
        <SearchBox label="Find a player" query={text} />
        <select
          aria-label="Period"
          onChange={({ currentTarget }) => {
            days.value = Number(currentTarget.value);
          }}
        >
          {Object.entries(PERIODS).map(([name, length]) => (
            <option key={name} value={length}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <RemoteContent what="players" remote={remote}>
        {(roll) => (
          <>
            {(roll.unread > 0 || roll.anonymising) && (
              <p class="muted" role="status">
                {progressOf(roll)}
              </p>
            )}
            {roll.items.length > 0 ? (
              <PlayerTable roll={roll} />
            ) : (
              <p class="placeholder muted">
                Nobody is found. Players appear here once a recording of them is finished.
              </p>
            )}
            {roll.total > PAGE && (
              <nav class="pages" aria-label="Pages">
                <button type="button" disabled={offset === 0} onClick={() => turn(-1)}>
                  Previous
                </button>
                <button type="button" disabled={offset + PAGE >= roll.total} onClick={() => turn(1)}>
                  Next
                </button>
              </nav>
            )}
          </>
        )}
      </RemoteContent>
    </>
  );
}

function progressOf({ unread, anonymising }: PlayerList) {
  const left = counted(unread, 'recording');
  if (!anonymising) return `Still reading ${left}.`;
  return unread > 0 ? `Anonymising a player: ${left} left to search.` : 'Anonymising a player: finishing.';
}

function PlayerTable({ roll: { items, operations } }: { roll: PlayerList }) {
  const columns = columnsOf(items).slice(0, 4);
  return (
    <div class="sheet history-table">
      <table>
        <thead>
          <tr>
            <th scope="col" class="words">
              Player
            </th>
            <th scope="col">Operations</th>
            <th scope="col">Last seen</th>
            <FigureHeads columns={columns} />
          </tr>
        </thead>
        <tbody>
          {items.map((career) => (
            <tr key={career.id}>
              <th scope="row" class="words">
                <PageLink to={`players?id=${career.id}`}>{career.name || 'Unnamed'}</PageLink>
              </th>
              <td>
                {career.operations}{' '}
                <meter value={career.operations} max={operations} aria-label="Share of operations" />
              </td>
              <td>{formatDay(career.lastSeen)}</td>
              <FigureCells columns={columns} figures={career.figures} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
