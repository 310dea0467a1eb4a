import { formatElapsed, formatTimeOfDay, realTime } from '../../mission/clocks';
import { gameName, worldName } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
import { WarningList } from '../../ui/WarningList';
import type { Replay } from '../Replay';
import { Slot } from '../Slot';
import { Facts } from './Facts';

export function DetailsTab({ replay }: { replay: Replay }) {
  const details = replay.details.value;
  const { manifest, roster, span } = replay.recording;
  const { mission, winner, remarks } = manifest.value;
  const warnings = replay.warnings.value;
  const started = realTime((details ?? mission).startedAt, span.value.fromMs);
  const parts = Object.entries({ 'Previous part': details?.previous, 'Next part': details?.next });

  return (
    <div class="scrolling details">
      {warnings.length > 0 && (
        <section>
          <h2 class="caption">Warnings</h2>
          <WarningList warnings={warnings} />
        </section>
      )}
      <section>
        <h2 class="caption">Mission</h2>
        <Facts
          facts={{
            Terrain: worldName(mission.world),
            Game: gameName(mission.game),
            Author: mission.author,
            Server: mission.server,
            Tag: details?.tag ?? mission.tag,
            Started: started && `${started.toISOString().slice(0, 10)} ${formatTimeOfDay(started)} UTC`,
            Length: formatElapsed(span.value.toMs - span.value.fromMs),
            Players: roster.value.subjects.filter((subject) => subject.isPlayer).length,
            Winner: winner && roster.value.faction(winner).name,
            Sampled: `Every ${mission.frameSeconds} s`,
            Pauses: remarks.pauses.length,
            Gaps: remarks.gaps.length,
          }}
        />
        <div class="actions">
          {parts.map(
            ([name, id]) =>
              id && (
                <a key={name} class="button" href={siteUrl(`r/${id}`)}>
                  {name}
                </a>
              ),
          )}
        </div>
      </section>
      <Slot replay={replay} name="detailsTab" />
    </div>
  );
}
