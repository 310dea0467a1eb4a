import { expect, it } from 'vitest';
import { MEASURES, whyEmpty } from './measures';

const QUIET = { side: 'WEST' as const, force: 0, strength: [4, 4], losses: [0, 0] };

it.each([
  [[], ['strength', 'strength', 'strength']],
  [[QUIET], [undefined, 'losses', 'shotsUnknown']],
  [[{ ...QUIET, shots: [0, 0] }], [undefined, 'losses', 'shots']],
  [
    [QUIET, { ...QUIET, losses: [0, 1], shots: [0, 9] }],
    [undefined, undefined, undefined],
  ],
])('says why a chart is empty, and tells unrecorded shots from none: %#', (sides, reasons) => {
  expect(MEASURES.map((measure) => whyEmpty({ seconds: [0, 60], sides }, measure))).toEqual(
    reasons.map((reason) => reason && `chart.empty.${reason}`),
  );
});
