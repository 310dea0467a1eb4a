import { Route } from 'lucide-preact';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import type { DebriefSession } from '../DebriefSession';
import type { Debrief } from '../types';
import { keyOfSquad } from './keys';

const MOST_NAMED = 6;

/** Selects one of the squads that a chapter is about, or all of them. */
export function SquadButtons({
  session,
  debrief,
  squads,
}: {
  session: DebriefSession;
  debrief: Debrief;
  squads: number[];
}) {
  if (squads.length === 0) return null;
  const show = (chosen: number[]) => session.replay.showSquads(chosen.map((index) => keyOfSquad(debrief, index)));
  return (
    <div class="squad-buttons">
      {squads.slice(0, MOST_NAMED).map((index) => {
        const { name } = debrief.squads[index];
        return (
          <Button
            key={index}
            icon={Route}
            iconSize={12}
            label={name}
            title={t('squad.show', { name })}
            onClick={() => show([index])}
          />
        );
      })}
      {squads.length > 1 && <Button label={t('squad.all', { count: squads.length })} onClick={() => show(squads)} />}
    </div>
  );
}
