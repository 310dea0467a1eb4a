import { t } from '../../messages/t';
import type { Replay } from '../Replay';

export function whyNoVerdicts({ recording }: Replay): string {
  return t(`verdict.absent.${recording.whyNoVerdicts.value}`);
}
