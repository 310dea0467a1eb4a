import './players.css';
import { useEffect } from 'preact/hooks';
import { formatDay } from '../../messages/format';
import { t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import { Refused } from '../../site/request';
import { findMe, me } from '../../ui/me';
import { ThisIsMe } from '../../ui/ThisIsMe';
import { PageLink } from '../PageLink';
import { useRemote } from '../remote';
import type { Career, PlayerHistory, PlayerList } from './api';
import { pageUrl } from './links';

const EVERY_MS = 30_000;
const MOST_LISTED = 4;
/** A short name is part of many others, and has to be among those that come back. */
const MOST_ASKED = 50;

export interface People {
  /** The players whom a search finds. */
  found: Career[];
  total: number;
  /** The one whom it plainly means or, without a search, the viewer. */
  meant?: PlayerHistory;
}

export function usePeople(search: string): People {
  const text = search.trim();
  const name = text || (me.value?.id ? '' : (me.value?.name ?? ''));
  const query = new URLSearchParams({ q: name.slice(0, 200), limit: `${MOST_ASKED}` });
  const list = useRemote<PlayerList>(name && `api/players?${query}`, EVERY_MS);
  const { items = [], total = 0 } = (name && list.value) || {};
  const exact = items.filter((career) => career.name.toLowerCase() === name.toLowerCase());
  const candidates = exact.length > 0 || !text ? exact : items;
  const chosen = candidates.length === 1 ? candidates[0] : candidates.find(isViewer);
  const id = (!text && me.value?.id) || chosen?.id || '';
  const history = useRemote<PlayerHistory>(id && `api/players/${encodeURIComponent(id)}`, EVERY_MS);
  const meant = id && !history.outdated ? history.value : undefined;

  // The viewer may have a new name, or have been merged into another entry.
  useEffect(() => {
    if (meant && !text && (meant.id !== me.value?.id || meant.name !== me.value.name))
      me.value = { name: meant.name, id: meant.id };
  }, [meant, text]);

  // The history no longer has that id, so their name is looked up again.
  const isGone = !text && !history.outdated && history.error instanceof Refused && history.error.status === 404;
  useEffect(() => {
    if (isGone && me.value?.id) me.value = { name: me.value.name };
  }, [isGone]);

  return {
    found: text ? [...new Set([...exact, ...items])].slice(0, MOST_LISTED) : [],
    total: text ? total : 0,
    meant,
  };
}

/** Over the recordings: the viewer, or the players whom they are searching for. */
export function PeopleFound({ people: { found, total, meant } }: { people: People }) {
  const listed = found.length > 0 || !meant ? found : [meant];
  if (listed.length === 0) return null;
  return (
    <ul class="sheet people-found" aria-label={t('library.page.players')}>
      {listed.map((career) => {
        const latest = career.id === meant?.id ? meant.appearances[0] : undefined;
        const isMe = isViewer(career);
        return (
          <li key={career.id}>
            <div>
              <PageLink to={`players?id=${career.id}`}>{career.name || t('players.unnamed')}</PageLink>
              <p class="muted">
                {t('players.lastOperation', {
                  count: career.operations,
                  day: formatDay(career.lastSeen, career.lastSeenDateOnly),
                })}
              </p>
            </div>
            {latest && (
              <a class="button primary" href={pageUrl(latest)} title={titleOf(latest)}>
                {t(isMe ? 'players.myLastOperation' : 'players.theirLastOperation')}
              </a>
            )}
            {found.length > 0 && <ThisIsMe who={career} isMe={isMe} />}
          </li>
        );
      })}
      {total > found.length && <li class="muted">{t('players.moreFound', { count: total - found.length })}</li>}
    </ul>
  );
}

/** Where both have an id, a name that they share does not make them one. */
export function isViewer(career: Career): boolean {
  return me.value?.id ? me.value.id === career.id : findMe([career]) === 0;
}
