import { formatList } from '../../messages/format';
import { t } from '../../messages/t';

/** What a mod says about itself, as docs/reference/diagnostics.md describes it. Whatever is missing is unknown. */
export interface Findings {
  game?: 'reforger' | 'arma3';
  modVersion?: string;
  gameVersion?: string;
  checkedVersions?: string[];
  gameMode?: string;
  mods?: string[];
  selfTest?: Record<string, boolean>;
  switchedOff?: string[];
  disabled?: string[];
  survey?: 'off' | 'waiting' | 'running' | 'done';
  counts?: Record<string, number | undefined>;
  cost?: { meanMicros?: number; worstMicros?: number };
}

export interface Check {
  label: string;
  state: 'ok' | 'untried' | 'warning' | 'failed' | 'off' | 'unknown';
  /** What was heard, or what to do in the game to try it. */
  text: string;
}

type Result = Omit<Check, 'label'>;

/** An eighth of a frame at 60 frames a second. */
const DEAR_MEAN_MICROS = 2000;
/** So many shots are unlikely all to miss. */
const SHOTS_THAT_SHOULD_HIT = 1000;
/** Falls and crashes have no weapon. A trial in which one of two kills lacks it must still stand out. */
const USUALLY_ARMED = 0.75;

/** What the hooks heard is judged by a run that had players, and the rest by the latest run. */
export function checklist(latest: Findings, played = latest): Check[] {
  return [
    { label: t('status.check.versions'), ...versions(latest) },
    { label: t('status.check.selfTest'), ...selfTest(latest) },
    { label: t('status.check.positions'), ...positions(played) },
    ...(played.game === 'arma3' ? [{ label: t('status.check.probes'), ...probes(played) }] : []),
    { label: t('status.check.shots'), ...shots(played) },
    { label: t('status.check.hits'), ...hits(played) },
    { label: t('status.check.kills'), ...kills(played) },
    { label: t('status.check.leaving'), ...heard(played, 'leaves') },
    { label: t('status.check.markers'), ...heard(played, 'markers') },
    { label: t('status.check.survey'), ...survey(latest) },
    { label: t('status.check.cost'), ...cost(played) },
    { label: t('status.check.delivery'), ...delivery(played) },
    { label: t('status.check.parts'), ...parts(latest, played) },
  ];
}

function unknown(): Result {
  return { state: 'unknown', text: t('status.check.notReported') };
}

function versions({ modVersion, gameVersion, checkedVersions }: Findings): Result {
  if (!modVersion && !gameVersion) return unknown();
  const values = {
    mod: modVersion ?? t('status.check.unknownVersion'),
    game: gameVersion ?? t('status.check.unknownVersion'),
  };
  if (!gameVersion || !checkedVersions?.length)
    return { state: 'unknown', text: t('status.check.versionsUnjudged', values) };
  return checkedVersions.some((checked) => `${gameVersion}.`.startsWith(`${checked}.`))
    ? { state: 'ok', text: t('status.check.versionsChecked', values) }
    : {
        state: 'warning',
        text: t('status.check.versionsUnchecked', {
          mod: values.mod,
          game: gameVersion,
          checked: formatList(checkedVersions),
        }),
      };
}

function selfTest({ selfTest = {} }: Findings): Result {
  const names = Object.keys(selfTest);
  const failed = names.filter((name) => !selfTest[name]);
  if (failed.length > 0)
    return { state: 'failed', text: t('status.check.selfTestFailed', { names: formatList(failed) }) };
  return names.length > 0
    ? { state: 'ok', text: t('status.check.selfTestPassed', { count: names.length }) }
    : unknown();
}

function heard(
  { counts, disabled }: Findings,
  name: 'rows' | 'shots' | 'hits' | 'kills' | 'leaves' | 'markers',
): Result {
  const count = counts?.[name];
  if (disabled?.includes(name)) return { state: 'off', text: t('status.check.turnedOff') };
  if (count === undefined) return unknown();
  return count > 0
    ? { state: 'ok', text: t(`status.heard.${name}`, { count }) }
    : { state: 'untried', text: t(`status.try.${name}`) };
}

/** Silence is a fault once something else shows that there was something to hear. */
function unlessContradicted(result: Result, evidence: number | undefined, text: string): Result {
  return result.state === 'untried' && evidence ? { state: 'warning', text } : result;
}

function positions(findings: Findings): Result {
  const { shots, hits, kills } = findings.counts ?? {};
  return unlessContradicted(heard(findings, 'rows'), shots || hits || kills, t('status.check.fightWithoutPositions'));
}

/** In Arma 3, only a player's own machine knows of their shots. */
function probes({ counts = {}, disabled }: Findings): Result {
  const { 'probes.answered': answered, 'probes.silent': silent, 'reports.dropped': dropped } = counts;
  if (disabled?.includes('probe')) return { state: 'off', text: t('status.check.probesOff') };
  if (answered === undefined || silent === undefined) return unknown();
  if (silent > 0) {
    const line = 'class hotwash_fnc_receive { allowedTargets = 2; };';
    return { state: 'warning', text: t('status.check.probesSilent', { count: silent, all: answered + silent, line }) };
  }
  if (dropped) return { state: 'warning', text: t('status.check.probesDropped', { count: dropped }) };
  return answered > 0
    ? { state: 'ok', text: t('status.check.probesAnswered', { count: answered }) }
    : { state: 'untried', text: t('status.try.probes') };
}

function shots(findings: Findings): Result {
  return unlessContradicted(heard(findings, 'shots'), findings.counts?.hits, t('status.check.hitsWithoutShots'));
}

function hits(findings: Findings): Result {
  const { shots = 0, killsWithWeapon } = findings.counts ?? {};
  const result = unlessContradicted(heard(findings, 'hits'), killsWithWeapon, t('status.check.killsWithoutHits'));
  return unlessContradicted(
    result,
    Number(shots >= SHOTS_THAT_SHOULD_HIT),
    t('status.check.shotsWithoutHits', { count: shots }),
  );
}

function kills(findings: Findings): Result {
  const result = heard(findings, 'kills');
  const { kills: count = 0, killsWithWeapon: armed } = findings.counts ?? {};
  if (result.state !== 'ok') return result;
  if (armed === undefined) return { ...result, state: 'unknown' };
  const text = t('status.check.killsWithWeapon', { count, armed });
  return armed >= count * USUALLY_ARMED
    ? { state: 'ok', text }
    : { state: 'warning', text: t('status.check.killsWithoutWeapon', { count, armed }) };
}

function survey({ survey }: Findings): Result {
  const states = { off: 'off', waiting: 'untried', running: 'ok', done: 'ok' } as const;
  return survey ? { state: states[survey], text: t(`status.survey.${survey}`) } : unknown();
}

function cost({ cost: { meanMicros, worstMicros } = {} }: Findings): Result {
  if (meanMicros === undefined || worstMicros === undefined) return unknown();
  const values = { mean: meanMicros / 1000, worst: worstMicros / 1000 };
  return meanMicros > DEAR_MEAN_MICROS
    ? { state: 'warning', text: t('status.check.costHigh', values) }
    : { state: 'ok', text: t('status.check.costLow', values) };
}

function delivery({ counts }: Findings): Result {
  const count = counts?.lostMessages;
  if (count === undefined) return unknown();
  return count > 0
    ? { state: 'failed', text: t('status.check.messagesLost', { count }) }
    : { state: 'ok', text: t('status.check.noMessagesLost') };
}

function parts(latest: Findings, played: Findings): Result {
  const names = [...new Set([...(latest.switchedOff ?? []), ...(played.switchedOff ?? [])])];
  if (names.length > 0) return { state: 'failed', text: t('status.check.partsOff', { names: formatList(names) }) };
  return latest.switchedOff ? { state: 'ok', text: t('status.check.noPartsOff') } : unknown();
}
