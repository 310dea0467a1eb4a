import { useSignal } from '@preact/signals';
import { joinFacts } from '../../messages/format';
import { formatDay, titleOf, worldName } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
import { useTitle } from '../../ui/useTitle';
import { isAdmin } from '../caller';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { attempt } from '../Toast';
import { merge, type PlayerHistory, separate } from './api';
import { AnonymiseDialog, MergeDialog } from './dialogs';
import { columnsOf, FigureCells, FigureHeads } from './figures';

const EVERY_MS = 30_000;

/** One player's attendance and figures, and each operation that they were in. */
export function PlayerPage({ id }: { id: string }) {
  const remote = useRemote<PlayerHistory>(`api/players/${encodeURIComponent(id)}`, EVERY_MS);
  useTitle(remote.value?.name ?? 'Player');
  return (
    <RemoteContent what="player" remote={remote}>
      {(player) => (
        <>
          <Heading player={player} />
          <Totals player={player} />
          <Operations player={player} />
          <Names player={player} />
        </>
      )}
    </RemoteContent>
  );
}

function Heading({ player }: { player: PlayerHistory }) {
  const dialog = useSignal<{ Dialog: typeof MergeDialog } | undefined>(undefined);
  const show = (Dialog?: typeof MergeDialog) => {
    dialog.value = Dialog && { Dialog };
  };
  return (
    <div class="page-heading players-heading">
      <h1>{player.name}</h1>
      <p class="muted">Since {formatDay(player.firstSeen)}</p>
      {isAdmin.value && (
        <>
          <button type="button" onClick={() => show(MergeDialog)}>
            Merge…
          </button>
          <button type="button" onClick={() => show(AnonymiseDialog)}>
            Anonymise…
          </button>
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
        <dt class="caption">Attended</dt>
        <dd>
          {player.operations} <span class="muted">of {player.operationsSince} since their first</span>
        </dd>
      </div>
      {columnsOf([player]).map(({ key, label, format }) => (
        <div key={key} class="sheet">
          <dt class="caption">{label}</dt>
          <dd>{format(player.figures[key] as number)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Operations({ player: { appearances } }: { player: PlayerHistory }) {
  const columns = columnsOf(appearances);
  return (
    <div class="sheet history-table">
      <table>
        <thead>
          <tr>
            <th scope="col" class="words">
              Operation
            </th>
            <FigureHeads columns={columns} />
          </tr>
        </thead>
        <tbody>
          {appearances.map((one) => (
            <tr key={one.recording}>
              <th scope="row" class="words">
                <a href={siteUrl(`r/${one.recording}?follow=${one.entity}`)}>{titleOf(one)}</a>
                <p class="muted">{joinFacts(formatDay(one.startedAt), worldName(one.world), one.squad, one.role)}</p>
              </th>
              <FigureCells columns={columns} figures={one.figures} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Names({ player }: { player: PlayerHistory }) {
  if (player.accounts.flatMap(({ names }) => names).length < 2) return null;
  return (
    <section class="stack known-as">
      <h2 class="caption">Known as</h2>
      <ul class="sheet">
        {player.accounts.map(({ id, names, hasUid }) => (
          <li key={id}>
            <span>
              {names.join(', ')} <span class="muted">{hasUid ? 'by UID' : 'by name'}</span>
            </span>
            {isAdmin.value && id !== player.id && (
              <button
                type="button"
                onClick={() =>
                  attempt(
                    () => separate(id),
                    `${names[0]} is a player of their own again.`,
                    () => merge(id, player.id),
                  )
                }
              >
                Separate
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
