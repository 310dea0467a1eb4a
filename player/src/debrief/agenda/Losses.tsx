import { rich, t } from '../../messages/t';
import { Emblem } from '../../rendering/Emblem';
import type { Chapter, Debrief } from '../types';
import { factionOf } from '../wording';

/** How many units each side lost in a chapter. */
export function Losses({ debrief, chapter }: { debrief: Debrief; chapter: Chapter }) {
  const fallen = chapter.kills.map((index) => debrief.kills[index].victim).filter(({ vehicle }) => !vehicle);
  return (
    <span class="losses">
      {debrief.sides.map(({ name }, force) => {
        const count = fallen.filter((victim) => victim.force === force).length;
        if (count === 0) return null;
        return (
          <span key={force} title={t('agenda.sideLost', { side: name, count })}>
            <Emblem faction={factionOf(debrief, force)} size={10} />
            {rich('agenda.sideLostBriefly', { side: name, count })}
          </span>
        );
      })}
    </span>
  );
}
