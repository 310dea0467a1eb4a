import { Radio, Trophy } from 'lucide-preact';
import { joinFacts } from '../../messages/format';
import { factionLookup } from '../../mission/factions';
import { counted, formatDay, gameName, titleOf, worldName } from '../../mission/wording';
import { Emblem } from '../../rendering/Emblem';
import { siteUrl } from '../../site/navigation';
import { recordingUrl } from '../../site/recordings';
import type { Entry } from '../api';
import { isAdmin } from '../caller';
import { formatBytes, formatClock, formatDuration } from '../wording';
import { RecordingActions } from './RecordingActions';

const stockFaction = factionLookup([]);

export function RecordingRow({ entry }: { entry: Entry }) {
  const { id, status, startedAt, players, kills, bytes } = entry;
  return (
    <li class="recording">
      <div class="preview">
        {status === 'live' ? (
          <Radio size={26} aria-hidden="true" />
        ) : (
          <img src={recordingUrl(id, `/preview.svg?v=${entry.revision}`)} alt="" loading="lazy" />
        )}
      </div>
      <div class="summary">
        <div class="title">
          <h2>
            <a href={siteUrl(`r/${id}`)}>{titleOf(entry)}</a>
          </h2>
          <Badges entry={entry} />
        </div>
        <p class="muted">{joinFacts(worldName(entry.world), gameName(entry.game), entry.server)}</p>
        {status === 'live' ? <p class="muted">{audienceOf(entry)}</p> : <Sides entry={entry} />}
      </div>
      <div class="figures">
        <p>
          <time dateTime={startedAt}>{formatDay(startedAt)}</time>
          <span class="muted minor">{formatClock(startedAt)}</span>
        </p>
        <p>
          <span>{formatDuration(entry.durationSeconds)}</span>
          <span class="muted minor">{bytes === undefined ? 'so far' : formatBytes(bytes)}</span>
        </p>
        {status === 'ready' && (
          <p>
            <span>{counted(players ?? 0, 'player')}</span>
            <span class="muted minor">{counted(kills ?? 0, 'kill')}</span>
          </p>
        )}
      </div>
      <RecordingActions entry={entry} />
    </li>
  );
}

function audienceOf({ liveOpen, liveDelaySeconds, hidden }: Entry): string {
  const delay = liveDelaySeconds ? `${formatDuration(liveDelaySeconds)} behind` : '';
  if (!isAdmin.value) return delay && `Shown ${delay}`;
  return liveOpen && !hidden ? `Open to viewers, ${delay || 'with no delay'}` : 'Only admins can watch';
}

function Badges({ entry }: { entry: Entry }) {
  const notes = [
    (entry.part > 1 || entry.next) && `Part ${entry.part}`,
    entry.tag,
    entry.pinned && 'Pinned',
    entry.upload === 'waiting' && 'In the outbox',
    entry.trashedAt && `Deleted ${formatDay(entry.trashedAt)}`,
  ];
  return (
    <>
      {entry.status === 'live' && <span class="badge live">Live</span>}
      {notes.filter(Boolean).map((note, index) => (
        <span key={index} class="badge">
          {note}
        </span>
      ))}
      {entry.hidden && <span class="badge warning">Hidden</span>}
    </>
  );
}

function Sides({ entry: { sides = [], winner } }: { entry: Entry }) {
  return (
    <ul class="sides" aria-label="Sides">
      {sides.map(({ side, name }) => {
        const faction = stockFaction(side);
        return (
          <li key={side}>
            <Emblem faction={faction} size={11} />
            {name && name !== side ? name : faction.name}
            {side === winner && <Trophy size={12} class="winner" role="img" aria-label="won" />}
          </li>
        );
      })}
    </ul>
  );
}
