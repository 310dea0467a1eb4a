import './players.css';
import { useSignal } from '@preact/signals';
import { formatDay } from '../../messages/format';
import { t } from '../../messages/t';
import { search } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { SearchBox } from '../../ui/SearchBox';
import { Select } from '../../ui/Select';
import { useTitle } from '../../ui/useTitle';
import { isAdmin } from '../caller';
import { PageLink } from '../PageLink';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import type { PlayerList } from './api';
import { TagsDialog } from './dialogs';
import { columnsIn, HistoryTable } from './figures';
import { PlayerPage } from './PlayerPage';

const PAGE = 100;
const EVERY_MS = 10_000;
const PERIOD_DAYS = [0, 30, 90, 365];

export function PlayersPage() {
  const id = new URLSearchParams(search.value).get('id');
  return id ? <PlayerPage key={id} id={id} /> : <Everyone />;
}

function Everyone() {
  useTitle(t('library.page.players'));
  const text = useSignal('');
  const days = useSignal(0);
  const choosingTags = useSignal(false);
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
        <h1>{t('library.page.players')}</h1>
        <p class="muted">
          {remote.value && t('players.total', { players: remote.value.total, operations: remote.value.operations })}
        </p>
        <SearchBox label={t('players.findPlayer')} query={text} />
        <Select
          aria-label={t('players.period')}
          options={PERIOD_DAYS.map((days) => [days, t('players.periodOfDays', { days })])}
          onChoose={(chosen) => {
            days.value = Number(chosen);
          }}
        />
        {isAdmin.value && (
          <Button
            label={t('players.tagsItem')}
            onClick={() => {
              choosingTags.value = true;
            }}
          />
        )}
      </div>
      {choosingTags.value && (
        <TagsDialog
          onClose={() => {
            choosingTags.value = false;
          }}
        />
      )}
      <RemoteContent what="players" remote={remote}>
        {(list) => (
          <>
            {(list.unread > 0 || list.anonymising) && (
              <p class="muted" role="status">
                {progressOf(list)}
              </p>
            )}
            {list.items.length > 0 ? (
              <PlayerTable list={list} />
            ) : (
              <p class="placeholder muted">{t('players.empty')}</p>
            )}
            {list.total > PAGE && (
              <nav class="pages" aria-label={t('library.pages')}>
                <Button label={t('library.previousPage')} disabled={offset === 0} onClick={() => turn(-1)} />
                <Button label={t('library.nextPage')} disabled={offset + PAGE >= list.total} onClick={() => turn(1)} />
              </nav>
            )}
          </>
        )}
      </RemoteContent>
    </>
  );
}

function progressOf({ unread, anonymising }: PlayerList) {
  if (!anonymising) return t('players.stillReading', { count: unread });
  return t('players.anonymising', { count: unread });
}

function PlayerTable({ list: { items, operations } }: { list: PlayerList }) {
  const rows = items.map((career) => ({
    key: career.id,
    name: <PageLink to={`players?id=${career.id}`}>{career.name || t('players.unnamed')}</PageLink>,
    cells: [
      <>
        {career.operations}{' '}
        <meter value={career.operations} max={operations} aria-label={t('players.shareOfOperations')} />
      </>,
      formatDay(career.lastSeen, career.lastSeenDateOnly),
    ],
    figures: career.figures,
  }));
  const headings = [t('players.player'), t('players.operations'), t('players.lastSeen')];
  return <HistoryTable headings={headings} columns={columnsIn(rows).slice(0, 4)} rows={rows} />;
}
