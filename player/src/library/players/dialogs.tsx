import { useSignal } from '@preact/signals';
import { compareNames, formatDay, formatList } from '../../messages/format';
import { t } from '../../messages/t';
import { navigate } from '../../site/navigation';
import { SearchBox } from '../../ui/SearchBox';
import { type Facet, reasonOf } from '../api';
import { Fault } from '../Fault';
import { FormDialog } from '../FormDialog';
import { useRemote } from '../remote';
import { anonymise, type HistoryScope, merge, type PlayerHistory, type PlayerList, setHistoryScope } from './api';

interface Props {
  player: PlayerHistory;
  onClose: () => void;
}

export function MergeDialog({ player, onClose }: Props) {
  const text = useSignal('');
  const list = useRemote<PlayerList>(
    `api/players?${new URLSearchParams({ q: text.value.slice(0, 200), limit: '8' })}`,
    60_000,
  );
  const others = list.value?.items.filter(({ id }) => id !== player.id) ?? [];
  return (
    <FormDialog
      title={t('players.mergeTitle', { name: player.name })}
      confirm={t('players.merge')}
      send={(fields) => merge(String(fields.get('other')), player.id)}
      onClose={onClose}
    >
      <SearchBox label={t('players.findTheirOtherName')} query={text} />
      {others.map(({ id, name, operations, lastSeen, lastSeenDateOnly }) => (
        <label key={id} class="check">
          <input type="radio" name="other" value={id} required />
          {name}{' '}
          <span class="muted">
            {t('players.lastOperation', { count: operations, day: formatDay(lastSeen, lastSeenDateOnly) })}
          </span>
        </label>
      ))}
      <small class="muted">{t('players.mergeHelp')}</small>
    </FormDialog>
  );
}

export function TagsDialog({ onClose }: { onClose: () => void }) {
  const scope = useRemote<HistoryScope>('api/history', 60_000);
  const filters = useRemote<Record<Facet, string[]>>('api/filters', 60_000);
  const excluded = scope.value?.excludedTags ?? [];
  const tags = scope.value && filters.value && [...new Set([...filters.value.tag, ...excluded])].sort(compareNames);
  const error = scope.error ?? filters.error;
  const send = async (fields: FormData) =>
    tags && setHistoryScope({ excludedTags: tags.filter((_, index) => !fields.has(`tag${index}`)) });
  return (
    <FormDialog title={t('players.tagsTitle')} confirm={t('common.save')} send={send} onClose={onClose}>
      {tags?.map((tag, index) => (
        <label key={tag} class="check">
          <input type="checkbox" name={`tag${index}`} defaultChecked={!excluded.includes(tag)} />
          {tag}
        </label>
      ))}
      {error ? <Fault text={reasonOf(error)} /> : null}
      <small class="muted">{t(tags?.length === 0 ? 'players.noTags' : 'players.tagsHelp')}</small>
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
    <FormDialog
      title={t('players.anonymiseTitle', { name: player.name })}
      confirm={t('players.anonymiseForGood')}
      send={send}
      onClose={onClose}
    >
      <p>{t('players.anonymiseWarning')}</p>
      {!!similar?.length && <p>{t('players.similarNames', { names: formatList(similar.map(({ name }) => name)) })}</p>}
      <small class="muted">{t('players.anonymiseLimits')}</small>
    </FormDialog>
  );
}
