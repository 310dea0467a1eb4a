import { Radio, Trophy } from 'lucide-preact';
import { formatDay, formatStartDay, formatStartTime, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { factionLookup } from '../../mission/factions';
import { gameName, titleOf, worldName } from '../../mission/wording';
import { Emblem } from '../../rendering/Emblem';
import { siteUrl } from '../../site/navigation';
import type { Entry } from '../api';
import { isAdmin } from '../caller';
import type { PlayerHistory } from '../players/api';
import { pageUrl } from '../players/links';
import { isViewer } from '../players/PeopleFound';
import { formatBytes, formatLength } from '../wording';
import { RecordingActions } from './RecordingActions';
import { RoutePreview } from './RoutePreview';

const stockFaction = factionLookup([]);

/** A search that found it by a person's name, and not by its title, opens their page. */
export function RecordingRow({ entry, person, search }: { entry: Entry; person?: PlayerHistory; search: string }) {
  const { id, status, startedAt, players, kills, bytes } = entry;
  const appearance = person?.appearances.find(({ recording }) => recording === id);
  const opensPerson = appearance && !titleOf(entry).toLowerCase().includes(search.trim().toLowerCase());
  return (
    <li class="recording">
      <div class="preview">
        {status === 'live' ? <Radio size={26} aria-hidden="true" /> : <RoutePreview entry={entry} />}
      </div>
      <div class="summary">
        <div class="title">
          <h2>
            <a href={opensPerson ? pageUrl(appearance) : siteUrl(`r/${id}`)}>{titleOf(entry)}</a>
          </h2>
          <Badges entry={entry} />
        </div>
        <p class="muted">{joinFacts(worldName(entry.world), gameName(entry.game), entry.server)}</p>
        {status === 'live' ? <p class="muted">{audienceOf(entry)}</p> : <Sides entry={entry} />}
        {person && appearance && (
          <a class="own" href={pageUrl(appearance)}>
            {isViewer(person) ? t('person.myOperation') : t('players.operationOf', { name: person.name })}
          </a>
        )}
      </div>
      <div class="figures">
        <p>
          <time dateTime={entry.dateOnly ? startedAt.slice(0, 10) : startedAt}>{formatStartDay(entry)}</time>
          <span class="muted minor">{formatStartTime(entry)}</span>
        </p>
        <p>
          <span>{formatLength(entry.durationSeconds)}</span>
          <span class="muted minor">{bytes === undefined ? t('library.soFar') : formatBytes(bytes)}</span>
        </p>
        {status === 'ready' && (
          <p>
            <span>{t('count.players', { count: players ?? 0 })}</span>
            <span class="muted minor">{t('count.kills', { count: kills ?? 0 })}</span>
          </p>
        )}
      </div>
      <RecordingActions entry={entry} />
    </li>
  );
}

function audienceOf({ liveOpen, liveDelaySeconds, hidden }: Entry): string {
  const delay = liveDelaySeconds ? formatLength(liveDelaySeconds) : '';
  if (!isAdmin.value) return delay && t('library.shownDelayed', { delay });
  if (!liveOpen || hidden) return t('library.onlyAdminsCanWatch');
  return delay ? t('library.openDelayed', { delay }) : t('library.openUndelayed');
}

function Badges({ entry }: { entry: Entry }) {
  const notes = [
    (entry.part > 1 || entry.next) && t('common.part', { part: entry.part }),
    entry.tag,
    entry.pinned && t('library.pinned'),
    entry.trim && t('library.trimmed'),
    entry.inHistory === false && t('library.notInHistory'),
    entry.upload === 'waiting' && t('library.inOutbox'),
    entry.trashedAt && t('library.deletedOn', { day: formatDay(entry.trashedAt) }),
  ];
  return (
    <>
      {entry.status === 'live' && <span class="badge live">{t('library.live')}</span>}
      {notes.filter(Boolean).map((note, index) => (
        <span key={index} class="badge">
          {note}
        </span>
      ))}
      {entry.hidden && <span class="badge warning">{t('library.hidden')}</span>}
    </>
  );
}

function Sides({ entry: { sides = [], winner } }: { entry: Entry }) {
  return (
    <ul class="sides" aria-label={t('library.sides')}>
      {sides.map(({ side, name }, index) => {
        const faction = stockFaction(side);
        // The winner is a side, which does not tell which of two forces that share it won.
        const won = side === winner && sides.filter((other) => other.side === side).length === 1;
        return (
          <li key={index}>
            <Emblem faction={faction} size={11} />
            {name && name !== side ? name : faction.name}
            {won && <Trophy size={12} class="winner" role="img" aria-label={t('library.won')} />}
          </li>
        );
      })}
    </ul>
  );
}
