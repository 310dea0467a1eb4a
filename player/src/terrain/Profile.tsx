import type { Sight } from './Ground';

/** A cut through the ground along a sight line, with its verdict in words. */
export function Profile(_: { sight: Sight }) {
  return null;
}
