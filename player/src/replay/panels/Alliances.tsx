import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import type { Relation } from '../../recording/verdicts';
import type { Replay } from '../Replay';

/** Which factions were allied, and on whose word. That two sides are hostile goes without saying. */
export function Alliances({ replay: { recording, startMs } }: { replay: Replay }) {
  const { ownFaction } = recording.roster.value;
  const relations = recording.verdicts.value?.relations ?? [];
  const isNews = ({ faction, other, allied, fromMs, source }: Relation) =>
    faction &&
    other &&
    (allied || fromMs > startMs || source === 'admin' || ownFaction(faction).side === ownFaction(other).side);
  const listed = relations.filter(isNews);
  if (listed.length === 0) return null;

  return (
    <section>
      <h2 class="caption">{t('details.alliances')}</h2>
      {listed.map(({ faction, other, allied, fromMs, source }, index) => (
        <p key={index}>
          {t(allied ? 'details.allied' : 'details.hostile', {
            one: ownFaction(faction).name,
            other: ownFaction(other).name,
          })}
          <br />
          <span class="muted">
            {joinFacts(
              fromMs > startMs && t('details.since', { time: formatElapsed(fromMs - startMs) }),
              t(`verdict.source.${source}`),
            )}
          </span>
        </p>
      ))}
    </section>
  );
}
