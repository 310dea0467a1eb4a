import { formatStartDay, formatStartTime, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { gameName, worldName } from '../../mission/wording';
import { siteUrl } from '../../site/navigation';
import { WarningList } from '../../ui/WarningList';
import type { Replay } from '../Replay';
import { Slot } from '../Slot';
import { Alliances } from './Alliances';
import { Facts } from './Facts';

export function DetailsTab({ replay }: { replay: Replay }) {
  const details = replay.details.value;
  const { manifest, roster, span } = replay.recording;
  const { mission, remarks, corrections } = manifest.value;
  const winner = corrections?.winner ?? manifest.value.winner;
  const warnings = replay.warnings.value;
  const start = replay.start.value;
  const parts = Object.entries({
    [t('details.previousPart')]: details?.previous,
    [t('details.nextPart')]: details?.next,
  });

  return (
    <div class="scrolling details">
      {warnings.length > 0 && (
        <section>
          <h2 class="caption">{t('details.warnings')}</h2>
          <WarningList warnings={warnings} />
        </section>
      )}
      <section>
        <h2 class="caption">{t('details.mission')}</h2>
        <Facts
          facts={{
            'details.terrain': worldName(mission.world),
            'details.game': gameName(mission.game),
            'details.author': mission.author,
            'details.server': mission.server,
            'details.tag': details?.tag ?? mission.tag,
            'details.started': joinFacts(formatStartDay(start), formatStartTime(start)),
            'details.length': formatElapsed(span.value.toMs - span.value.fromMs),
            'details.players': roster.value.subjects.filter((subject) => subject.isPlayer).length,
            'details.winner': winner && roster.value.faction(winner).name,
            'details.sampled': t('details.sampledEvery', { seconds: mission.frameSeconds }),
            'details.pauses': remarks.pauses.length,
            'details.gaps': remarks.gaps.length,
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
      <Alliances replay={replay} />
      <Slot replay={replay} name="detailsTab" />
    </div>
  );
}
