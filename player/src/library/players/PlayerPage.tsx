import { useSignal } from '@preact/signals';
import { formatDay, formatList, formatStartDay, joinFacts } from '../../messages/format';
import { rich, t } from '../../messages/t';
import { titleOf, worldName } from '../../mission/wording';
import { Button } from '../../ui/Button';
import { ThisIsMe } from '../../ui/ThisIsMe';
import { useTitle } from '../../ui/useTitle';
import { isAdmin } from '../caller';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { attempt } from '../Toast';
import { merge, type PlayerHistory, separate } from './api';
import { AnonymiseDialog, MergeDialog } from './dialogs';
import { Bests, Trends } from './Form';
import { COLUMNS, columnsIn, HistoryTable } from './figures';
import { pageUrl } from './links';
import { isViewer } from './PeopleFound';

const EVERY_MS = 30_000;

/** One player's attendance and figures, and each operation that they were in. */
export function PlayerPage({ id }: { id: string }) {
  const remote = useRemote<PlayerHistory>(`api/players/${encodeURIComponent(id)}`, EVERY_MS);
  useTitle(remote.value?.name ?? t('players.player'));
  return (
    <RemoteContent what="player" remote={remote}>
      {(player) => (
        <>
          <PlayerHeading player={player} />
          <Totals player={player} />
          <Bests player={player} />
          <Trends player={player} />
          <Operations player={player} />
          <Names player={player} />
        </>
      )}
    </RemoteContent>
  );
}

function PlayerHeading({ player }: { player: PlayerHistory }) {
  const dialog = useSignal<{ Dialog: typeof MergeDialog } | undefined>(undefined);
  const show = (Dialog?: typeof MergeDialog) => {
    dialog.value = Dialog && { Dialog };
  };
  return (
    <div class="page-heading players-heading">
      <h1>{player.name}</h1>
      <p class="muted">
        {t('players.since', { day: formatDay(player.firstSeen, player.appearances.at(-1)?.dateOnly) })}
      </p>
      <a class="button primary" href={pageUrl(player.appearances[0])}>
        {t(isViewer(player) ? 'players.myLastOperation' : 'players.theirLastOperation')}
      </a>
      <ThisIsMe who={player} isMe={isViewer(player)} />
      {isAdmin.value && (
        <>
          <Button label={t('players.mergeItem')} onClick={() => show(MergeDialog)} />
          <Button label={t('players.anonymiseItem')} onClick={() => show(AnonymiseDialog)} />
        </>
      )}
      {dialog.value && <dialog.value.Dialog player={player} onClose={() => show()} />}
    </div>
  );
}

function Totals({ player }: { player: PlayerHistory }) {
  return (
    <dl class="totals">
      <div class="sheet">
        <dt class="caption">{t('players.attended')}</dt>
        <dd>{rich('players.attendance', { attended: player.operations, all: player.operationsSince })}</dd>
      </div>
      {columnsIn([player]).map((key) => (
        <div key={key} class="sheet">
          <dt class="caption">{t(`figure.${key}`)}</dt>
          <dd>{COLUMNS[key](player.figures[key] as number)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Operations({ player: { appearances } }: { player: PlayerHistory }) {
  const rows = appearances.map((one) => ({
    key: one.recording,
    name: (
      <>
        <a href={pageUrl(one)}>{titleOf(one)}</a>
        <p class="muted">{joinFacts(formatStartDay(one), worldName(one.world), one.squad, one.role)}</p>
      </>
    ),
    figures: one.figures,
    urlOf: (figure: string) => pageUrl(one, figure),
  }));
  return <HistoryTable headings={[t('players.operation')]} columns={columnsIn(rows)} rows={rows} />;
}

function Names({ player }: { player: PlayerHistory }) {
  if (player.accounts.flatMap(({ names }) => names).length < 2) return null;
  return (
    <section class="stack known-as">
      <h2 class="caption">{t('players.knownAs')}</h2>
      <ul class="sheet">
        {player.accounts.map(({ id, names, hasUid }) => (
          <li key={id}>
            <span>
              {formatList(names)} <span class="muted">{hasUid ? t('players.byUid') : t('players.byName')}</span>
            </span>
            {isAdmin.value && id !== player.id && (
              <Button
                label={t('players.separate')}
                onClick={() =>
                  attempt(
                    () => separate(id),
                    t('players.separated', { name: names[0] }),
                    () => merge(id, player.id),
                  )
                }
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
