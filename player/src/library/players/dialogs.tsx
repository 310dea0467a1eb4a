import { useSignal } from '@preact/signals';
import { counted, formatDay } from '../../mission/wording';
import { navigate } from '../../site/navigation';
import { SearchBox } from '../../ui/SearchBox';
import { FormDialog } from '../FormDialog';
import { useRemote } from '../remote';
import { anonymise, merge, type PlayerHistory, type PlayerList } from './api';

interface Props {
  player: PlayerHistory;
  onClose: () => void;
}

export function MergeDialog({ player, onClose }: Props) {
  const text = useSignal('');
  const roll = useRemote<PlayerList>(
    `api/players?${new URLSearchParams({ q: text.value.slice(0, 200), limit: '8' })}`,
    60_000,
  );
  const others = roll.value?.items.filter(({ id }) => id !== player.id) ?? [];
  return (
    <FormDialog
      title={`Who else is ${player.name}?`}
      confirm="Merge"
      send={(fields) => merge(String(fields.get('other')), player.id)}
      onClose={onClose}
    >
      <SearchBox label="Find their other name" query={text} />
      {others.map(({ id, name, operations, lastSeen }) => (
        <label key={id} class="check">
          <input type="radio" name="other" value={id} required />
          {name}{' '}
          <span class="muted">
            {counted(operations, 'operation')}, last on {formatDay(lastSeen)}
          </span>
        </label>
      ))}
      <small class="muted">Their histories become one. No recording changes, and you can separate them again.</small>
    </FormDialog>
  );
}

export function AnonymiseDialog({ player, onClose }: Props) {
  const send = () => anonymise(player.id).then(() => navigate('players', { replace: true }));
  // The same player under another clan's tag is listed apart, and would keep their name.
  const withoutTag = player.name.replace(/[[({].*?[\])}]/g, '').trim() || player.name;
  const similar = useRemote<PlayerList>(
    `api/players?${new URLSearchParams({ q: withoutTag.slice(0, 200), limit: '6' })}`,
    60_000,
  ).value?.items.filter(({ id }) => id !== player.id);
  return (
    <FormDialog title={`Anonymise ${player.name}?`} confirm="Anonymise for good" send={send} onClose={onClose}>
      <p>
        Their names, UID and chat are taken out of every recording here, and out of those still to come. They appear as
        “Anonymous”, and have no history. This cannot be undone.
      </p>
      {!!similar?.length && (
        <p>
          These players have similar names, and will keep them: {similar.map(({ name }) => name).join(', ')}. If any is
          the same person, merge them first.
        </p>
      )}
      <small class="muted">
        Downloads and what was sent to OCAP2 or Discord are out of reach. A backup is cleared when it is next updated.
      </small>
    </FormDialog>
  );
}
