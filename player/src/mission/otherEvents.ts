import { t } from '../messages/t';
import type { Position } from '../recording/types';

interface Words {
  category: 'explosion' | 'objective' | 'message';
  text: string;
  detail?: string;
  position?: Position;
}

/** Words an event that Hotwash stores as it came. One that is data and no news, such as a counter's value, has none. */
export function wordOther(name: string | undefined, values: unknown[] = []): Words | undefined {
  const [first, second] = values;
  switch (name) {
    case 'mine_exp':
      return { category: 'explosion', text: t('event.mine'), position: placeOf(second) };
    case 'terminalHackStarted':
    case 'terminalHackCanceled': {
      const [who, , , , where] = Array.isArray(first) ? first : [];
      const detail = typeof who === 'string' ? who : '';
      return { category: 'objective', text: t(`event.hack.${name}`), detail, position: placeOf(where) };
    }
    default:
      if (values.length > 1 || typeof first !== 'string' || !/\p{L}/u.test(first) || isData(first)) return undefined;
      return { category: 'message', text: first, detail: name === 'admin-menu' ? t('event.byAdmin') : '' };
  }
}

function placeOf(metres: unknown): Position | undefined {
  const [east, north] = Array.isArray(metres) ? metres : [];
  return typeof east === 'number' && typeof north === 'number' ? [east * 100, north * 100, 0] : undefined;
}

/** Some recorders put a list inside a string. */
function isData(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}
