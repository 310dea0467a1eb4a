import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { blowFacts } from '../../mission/log';
import type { Roster } from '../../mission/Roster';
import type { Loss } from '../../recording/verdicts';
import { Button } from '../../ui/Button';
import type { DebriefSession } from '../DebriefSession';
import { formatDuration } from '../wording';

/** Why a verdict differs from the game's word or stays out of totals, and what that word was. */
export function Reasons({ session, loss }: { session: DebriefSession; loss: Loss }) {
  const { notes = [], blowMs } = loss;
  if (notes.length === 0 && blowMs === undefined) return null;
  const report = reportOf(loss, session.replay.recording.roster.value);
  return (
    <section class="reasons" aria-label={t('incident.verdict')}>
      {notes.map((note) => (
        <p key={note}>{t(`verdict.note.${note}`)}</p>
      ))}
      {report && <p class="muted">{t('incident.gameReported', { report })}</p>}
      {blowMs !== undefined && (
        <Button
          label={t('incident.goToBlow', { time: formatDuration(Math.max(1, (loss.ms - blowMs) / 1000)) })}
          onClick={() => session.incident.goToBlow(loss)}
        />
      )}
    </section>
  );
}

function reportOf({ reported, victim, frame }: Loss, roster: Roster): string | undefined {
  if (!reported) return undefined;
  const { attacker, weapon, distance } = reported;
  const name = roster.identity(attacker, frame)?.name;
  const isOwn = attacker === victim.entity;
  return joinFacts(
    !name ? t('incident.reported.nobody') : t(isOwn ? 'incident.reported.self' : 'incident.reported.by', { name }),
    blowFacts(weapon, name && !isOwn && distance !== undefined ? distance / 100 : undefined),
  );
}
