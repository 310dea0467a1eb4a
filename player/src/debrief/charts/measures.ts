import type { MessageId } from '../../messages/t';
import type { Debrief } from '../types';

export const MEASURES = ['strength', 'losses', 'shots'] as const;

/** The index of the moment under the pointer, while it is off the chart. */
export const NOWHERE = -1;

/** Why a chart would show nothing, if it would. Shots that were not recorded are not taken for none. */
export function whyEmpty(
  { seconds, sides }: Debrief['charts'],
  measure: (typeof MEASURES)[number],
): MessageId | undefined {
  if (sides.length === 0) return 'chart.empty.strength';
  if (seconds.length < 2) return 'chart.empty.tooShort';
  if (sides.some((lines) => lines[measure]?.some((value) => value > 0))) return undefined;
  return sides.every((lines) => lines[measure]) ? `chart.empty.${measure}` : 'chart.empty.shotsUnknown';
}
