import { siteUrl } from '../../site/navigation';
import type { Appearance } from './api';

/** A player's page in one recording, or the moments there behind one figure. */
export function pageUrl({ recording, key }: Appearance, figure?: string): string {
  return siteUrl(`r/${recording}?person=${key}${figure ? `&figure=${figure}` : ''}`);
}
