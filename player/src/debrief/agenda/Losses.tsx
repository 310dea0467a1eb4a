import { rich, t } from '../../messages/t';
import { Emblem } from '../../rendering/Emblem';
import type { Chapter, Debrief } from '../types';
import { factionOf } from '../wording';

/** How many units each side lost in a chapter. */
export function Losses({ debrief, chapter }: { debrief: Debrief; chapter: Chapter }) {
  const deathsOf = (force: number) =>
    chapter.type === 'phase'
      ? (chapter.losses.find((losses) => losses.force === force)?.deaths ?? 0)
      : chapter.kills
          .map((index) => debrief.kills[index].victim)
          .filter((victim) => !victim.vehicle && victim.force === force).length;
  return (
    <span class="losses">
      {debrief.sides.map(({ name }, force) => {
        const count = deathsOf(force);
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
