import { useSignal } from '@preact/signals';
import { ArrowDownWideNarrow, ArrowUpNarrowWide, ListFilter } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../messages/t';
import { gameName, worldName } from '../../mission/wording';
import { navigate, path, search } from '../../site/navigation';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import type { Facet } from '../api';
import { SelectField } from '../Field';
import { useRemote } from '../remote';
import { formatListing, isAscending, type Listing, parseListing, SORTS } from './listing';

const FACETS: { facet: Facet; label: string; nameOf: (value: string) => string }[] = [
  { facet: 'world', label: t('library.terrain'), nameOf: worldName },
  { facet: 'game', label: t('library.game'), nameOf: gameName },
  { facet: 'server', label: t('library.server'), nameOf: String },
  { facet: 'tag', label: t('library.tag'), nameOf: String },
];
const FACETS_EVERY_MS = 60_000;
const TYPING_PAUSE_MS = 200;
const LONGEST_SEARCH = 200;

function show(change: Partial<Listing>, replace = false): void {
  navigate(`./${path.value}${formatListing(parseListing(search.value), change)}`, { replace });
}

export function Filters({ listing }: { listing: Listing }) {
  const choices = useRemote<Record<Facet, string[]>>('api/filters', FACETS_EVERY_MS).value;
  const active = (['world', 'game', 'server', 'tag', 'player', 'from', 'to'] as const).filter((key) => listing[key]);
  const open = useSignal(active.length > 0);
  const ascending = isAscending(listing);

  return (
    <search class="list-filters">
      <div class="toolbar">
        <TypedFilter name="q" type="search" label={t('library.searchTitlesAndPlayers')} listing={listing} />
        <button
          type="button"
          aria-expanded={open.value}
          onClick={() => {
            open.value = !open.value;
          }}
        >
          <ListFilter size={15} aria-hidden="true" /> {t('library.filters')}{' '}
          {active.length > 0 && <b class="count">{active.length}</b>}
        </button>
        <Select
          aria-label={t('library.sorting')}
          value={listing.sort || 'date'}
          options={SORTS.map((sort) => [sort, t(`library.sortBy.${sort}`)])}
          onChoose={(sort) => show({ sort, order: '' })}
        />
        <IconButton
          icon={ascending ? ArrowUpNarrowWide : ArrowDownWideNarrow}
          label={t(ascending ? 'library.sortDescending' : 'library.sortAscending')}
          onClick={() => show({ order: ascending ? 'desc' : 'asc' })}
        />
      </div>
      {open.value && (
        <div class="form facets">
          {FACETS.map(({ facet, label, nameOf }) => {
            const values = [...new Set([...(choices?.[facet] ?? []), listing[facet]])].filter(Boolean);
            return (
              <SelectField
                key={facet}
                label={label}
                value={listing[facet]}
                options={[['', t('library.any')], ...values.map((value) => [value, nameOf(value)] as const)]}
                onChoose={(value) => show({ [facet]: value })}
              />
            );
          })}
          <TypedFilter name="player" type="text" label={t('library.player')} listing={listing} />
          <TypedFilter name="from" type="date" label={t('library.from')} listing={listing} />
          <TypedFilter name="to" type="date" label={t('library.to')} listing={listing} />
        </div>
      )}
    </search>
  );
}

interface TypedProps {
  name: 'q' | 'player' | 'from' | 'to';
  type: 'search' | 'text' | 'date';
  label: string;
  listing: Listing;
}

/** Applies at a pause in typing. The back button undoes a whole search, and not each letter. */
function TypedFilter({ name, type, label, listing }: TypedProps) {
  const applied = listing[name];
  const [typed, setTyped] = useState(applied);
  const sent = useRef(applied);

  useEffect(() => {
    // Only a change from elsewhere, such as the back button, may overwrite what is being typed.
    if (applied !== sent.current) setTyped(applied);
    sent.current = applied;
  }, [applied]);

  useEffect(() => {
    // A year passes through 0002 and 0020 as it is typed.
    const isWhole = parseListing(`?${name}=${encodeURIComponent(typed)}`)[name] === typed;
    if (typed === sent.current || !isWhole) return;
    const timer = setTimeout(() => {
      const refines = sent.current !== '' && typed !== '';
      sent.current = typed;
      show({ [name]: typed }, refines);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, typed]);

  return (
    <label>
      <span class={type === 'search' ? 'visually-hidden' : ''}>{label}</span>
      <input
        type={type as 'text'}
        placeholder={type === 'search' ? label : t('library.anyone')}
        maxLength={LONGEST_SEARCH}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </label>
  );
}
