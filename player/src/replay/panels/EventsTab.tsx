import { useComputed } from '@preact/signals';
import { ScanSearch } from 'lucide-preact';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { countUpTo, msOf } from '../../mission/binarySearch';
import { formatElapsed } from '../../mission/clocks';
import { CATEGORIES, type Category, isKill, textOf } from '../../mission/log';
import { IconButton } from '../../ui/IconButton';
import { SearchBox } from '../../ui/SearchBox';
import { VirtualList } from '../../ui/VirtualList';
import type { Replay } from '../Replay';
import { EventLine } from './EventLine';
import { whyNoVerdicts } from './whyNoVerdicts';

/** The whole mission's events. Those still to come are dimmed. */
export function EventsTab({ replay }: { replay: Replay }) {
  const entries = replay.listedLog.value;
  const examine = replay.examine.value;
  const reached = useComputed(() => countUpTo(replay.listedLog.value, replay.reachedMs.value, msOf)).value;
  const nothing = replay.log.value.length > 0 ? t('events.noEventsMatch') : t('events.empty');

  return (
    <>
      <div class="filters">
        <SearchBox label={t('events.searchEvents')} query={replay.eventQuery} />
        <CategoryChips replay={replay} />
      </div>
      {replay.recording.showsReports && <p class="aside muted">{whyNoVerdicts(replay)}</p>}
      {entries.length === 0 && (
        <p class="empty">{replay.recording.events.loaded.value ? nothing : t('events.loading')}</p>
      )}
      <VirtualList label={t('events.events')} items={entries} rowHeight={50} reveal={Math.max(0, reached - 1)}>
        {(entry, index) => (
          <div class="event-row">
            <button
              type="button"
              class={`row event ${index < reached ? '' : 'muted'}`}
              aria-current={index === reached - 1}
              title={joinFacts(textOf(entry), entry.label, entry.detail)}
              onClick={() => replay.goTo(entry)}
            >
              <EventLine time={formatElapsed(entry.ms - replay.startMs)} line={entry} />
            </button>
            {(isKill(entry) || entry.loss) && entry.victim && examine && (
              <IconButton icon={ScanSearch} label={t('events.examine')} onClick={() => examine(entry)} />
            )}
          </div>
        )}
      </VirtualList>
    </>
  );
}

function CategoryChips({ replay: { shownLog, categories } }: { replay: Replay }) {
  const counts = new Map<Category, number>();
  for (const { category } of shownLog.value) counts.set(category, (counts.get(category) ?? 0) + 1);
  const toggle = (category: Category) => {
    const chosen = new Set(categories.value);
    if (!chosen.delete(category)) chosen.add(category);
    categories.value = [...chosen];
  };
  return (
    <div class="chips">
      {CATEGORIES.filter((category) => counts.has(category)).map((category) => (
        <button
          key={category}
          type="button"
          aria-pressed={categories.value.includes(category)}
          onClick={() => toggle(category)}
        >
          {t(`category.${category}`)} <span>{counts.get(category)}</span>
        </button>
      ))}
    </div>
  );
}
