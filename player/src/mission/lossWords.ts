import { type MessageId, t } from '../messages/t';
import type { Cause } from '../recording/verdicts';

export interface LossWords {
  sentence: MessageId;
  /** What kind of loss it was, unless it was the enemy's doing. */
  label?: string;
  /** Whether someone harmed those whom they should not have. */
  alarming?: boolean;
}

/** How a loss of some cause reads. Its sentence takes `victim`, and `by` if there is an attacker. */
export function wordLoss(cause: Cause, isVehicle: boolean, hasAttacker: boolean): LossWords {
  const verb = isVehicle ? 'destroyed' : 'killed';
  const sentence: MessageId = hasAttacker ? `event.attack.${verb}` : isVehicle ? 'event.loss.destroyed' : 'event.died';
  switch (cause) {
    case 'enemy':
      return { sentence };
    case 'friendly':
      return { sentence, label: t(isVehicle ? 'event.friendlyFire' : 'event.teamKill'), alarming: true };
    case 'mishap':
      return { sentence: hasAttacker ? 'event.ranInto' : sentence, label: t('verdict.cause.mishap') };
    case 'none':
      return { sentence: 'event.reportedLost', label: t('verdict.cause.none') };
    default:
      return { sentence, label: t(`verdict.cause.${cause}`), alarming: cause === 'civilian' };
  }
}
