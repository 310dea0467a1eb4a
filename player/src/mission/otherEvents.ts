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
    case 'mine_exp': {
      const [east, north] = Array.isArray(second) ? second : [];
      const placed = typeof east === 'number' && typeof north === 'number';
      return {
        category: 'explosion',
        text: t('event.mine'),
        position: placed ? [east * 100, north * 100, 0] : undefined,
      };
    }
    case 'terminalHackStarted':
    case 'terminalHackCanceled': {
      const [who] = Array.isArray(first) ? first : [];
      return { category: 'objective', text: t(`event.hack.${name}`), detail: typeof who === 'string' ? who : '' };
    }
    default:
      if (values.length > 1 || typeof first !== 'string' || !/\p{L}/u.test(first) || isData(first)) return undefined;
      return { category: 'message', text: first, detail: name === 'admin-menu' ? t('event.byAdmin') : '' };
  }
}

/** Some recorders put a list inside a string. */
function isData(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}
