import { useSignal } from '@preact/signals';
import { t } from '../../messages/t';
import { Emblem } from '../../rendering/Emblem';
import { me } from '../../ui/me';
import { SearchBox } from '../../ui/SearchBox';
import { VirtualList } from '../../ui/VirtualList';
import { arrange, rowsOf } from '../statistics/tables';
import type { Debrief } from '../types';
import type { Spotlight } from './Spotlight';

/** Everyone who played. One tap says which of them the viewer is, and opens that page. */
export function WhoWereYou({ spotlight, debrief }: { spotlight: Spotlight; debrief: Debrief }) {
  const query = useSignal('');
  const rows = arrange(rowsOf(debrief, 'people'), query.value, undefined, false);
  const choose = (index: number) => {
    const player = spotlight.players.value?.[index];
    spotlight.show(index);
    me.value = player && { name: player.name, id: player.id };
  };

  return (
    <>
      <div class="filters">
        <p class="muted">{me.value ? t('person.notHere', { name: me.value.name }) : t('person.chooseYourName')}</p>
        <SearchBox label={t('person.findYourName')} query={query} />
      </div>
      {rows.length === 0 && <p class="empty">{t('forces.nobodyMatches')}</p>}
      <VirtualList label={t('person.whoWereYou')} items={rows} rowHeight={40}>
        {({ index, figures, faction, note }) => (
          <button type="button" class="row" onClick={() => choose(index)}>
            {faction && <Emblem faction={faction} size={12} />}
            <span class="name">{figures.name}</span>
            <span class="role muted">{note}</span>
          </button>
        )}
      </VirtualList>
    </>
  );
}
