import { expect, test } from 'vitest';
import { checklist, type Findings } from './checklist';

const NOTHING_HEARD = { rows: 0, shots: 0, hits: 0, kills: 0, killsWithWeapon: 0, leaves: 0, markers: 0 };

function line(label: string, latest: Findings, played?: Findings): string {
  const check = checklist(latest, played).find((one) => one.label === label);
  return `${check?.state}: ${check?.text}`;
}

const hearing = (counts: object): Findings => ({ counts: { ...NOTHING_HEARD, ...counts } });

test('what a mod does not say is unknown, and a zero says what to try', () => {
  expect(new Set(checklist({}).map(({ state }) => state))).toEqual(new Set(['unknown']));
  expect(line('Shots', hearing({}))).toBe('untried: Fire a few rounds.');
  expect(line('Shots', hearing({ shots: 1200 }))).toBe('ok: 1,200 shots were heard.');
  expect(line('Kills with weapons', { counts: { kills: 2 } })).toMatch(/^unknown: 2 kills/);
});

test.each([
  ['Shots', { hits: 3 }, 'Hits were heard, but no shots'],
  ['Hits', { kills: 1, killsWithWeapon: 1 }, 'Kills with a weapon were heard, but no hits'],
  ['Hits', { shots: 1000 }, '1,000 shots were heard, but no hits'],
  ['Positions', { shots: 1 }, 'Fighting was heard'],
  ['Kills with weapons', { kills: 2, killsWithWeapon: 1 }, 'Only 1 of 2 kills'],
])('%s contradict %o', (label, counts, text) => {
  expect(line(label, hearing(counts))).toContain(`warning: ${text}`);
});

test('what the admin turned off is no contradiction', () => {
  expect(line('Shots', { ...hearing({ hits: 3 }), disabled: ['shots'] })).toMatch(/^off/);
});

test.each([
  ['1.8.0.10', 'ok'],
  ['1.8', 'ok'],
  ['1.80.1', 'warning'],
  ['1.9.0.37', 'warning'],
])('the game version %s is %s for a mod that was checked against 1.7 and 1.8', (gameVersion, state) => {
  expect(line('Versions', { modVersion: '0.2.0', gameVersion, checkedVersions: ['1.7', '1.8'] })).toContain(
    `${state}:`,
  );
});

test('a restart keeps what the last players showed, and brings its own self-test', () => {
  const restarted = { ...hearing({}), selfTest: { spool: false, escaping: true }, switchedOff: [] };
  const played = { ...hearing({ leaves: 4, lostMessages: 9 }), selfTest: { spool: true }, switchedOff: ['sampler'] };
  expect(line('Self-test', restarted, played)).toContain('failed: Failed: spool.');
  expect(line('Leaving', restarted, played)).toBe('ok: 4 players were heard leaving.');
  expect(line('Lost data', restarted, played)).toContain('failed: 9 messages');
  expect(line('Parts switched off', restarted, played)).toContain('failed: Stopped after repeated errors: sampler.');
});

test('the cost is in milliseconds, and a high one is a warning', () => {
  expect(line('Cost per frame', { cost: { meanMicros: 180, worstMicros: 3000 } })).toMatch(/^ok: 0.18 ms .* 3 ms/);
  expect(line('Cost per frame', { cost: { meanMicros: 4000, worstMicros: 9000 } })).toMatch(/^warning/);
});

test('Arma 3 has a line for the probes, which gives the remedy if some are silent', () => {
  const probes = (answered: number, silent: number, dropped = 0, disabled: string[] = []) =>
    line('Players’ machines', {
      game: 'arma3',
      disabled,
      counts: { 'probes.answered': answered, 'probes.silent': silent, 'reports.dropped': dropped },
    });
  expect(probes(0, 0)).toMatch(/^untried/);
  expect(probes(41, 0)).toBe('ok: 41 machines have answered.');
  expect(probes(1, 40)).toMatch(/^warning: 40 of 41 did not answer.*CfgRemoteExec.*class hotwash_fnc_receive \{/);
  expect(probes(41, 0, 9)).toMatch(/^warning: 9 reports/);
  expect(probes(0, 0, 0, ['probe'])).toMatch(/^off/);
  expect(checklist({ game: 'reforger' }).map(({ label }) => label)).not.toContain('Players’ machines');
});
