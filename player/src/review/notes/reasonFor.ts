import { t } from '../../messages/t';
import { BadPackage } from '../../recording/source';
import { Refused } from '../../site/request';

export function reasonFor(error: unknown): string {
  return ((error instanceof Refused || error instanceof BadPackage) && error.message) || t('notes.noAnswer');
}
