import { t } from '../../messages/t';
import type { Actor } from '../../mission/scene';
import { Facts } from '../../replay/panels/Facts';
import type { Replay } from '../../replay/Replay';
import { ElevationProfile } from '../../terrain/ElevationProfile';
import { eyeOf } from '../../terrain/sight/eyes';
import { Lookout } from '../../terrain/sight/Lookout';
import type { Eye, Sight } from '../../terrain/sight/line';
import { useLatest } from '../../ui/useLatest';
import { type Exposure, exposureOf, pairsBefore } from './exposure';

/** What lay between an attacker and their victim at the blow, and how long each had been exposed to the other. */
export function LineOfSight({ replay, line, ms }: { replay: Replay; line: [Actor, Actor]; ms: number }) {
  const { ground, recording } = replay;
  const datum = recording.verdicts.value?.heights;
  const lookout = Lookout.of(ground);
  const stepSeconds = Math.max(1, recording.manifest.value.mission.frameSeconds);

  async function eyesOf(pair: [Actor, Actor]): Promise<[Eye, Eye] | undefined> {
    const [from, to] = await Promise.all(pair.map((actor) => eyeOf(ground, actor, datum)));
    return from && to && [from, to];
  }
  async function lookBack(through: Lookout) {
    const pairs = await pairsBefore(recording, line, ms, stepSeconds);
    const eyes = await Promise.all(pairs.map(eyesOf));
    const known = await through.ask(
      'lookEach',
      eyes.flatMap((pair) => (pair ? [pair] : [])),
    );
    const sights = eyes.map((pair): Sight => (pair && known.shift()) ?? 'unsure');
    return exposureOf(pairs, sights, stepSeconds);
  }
  const inputs = [line, datum, lookout];
  const sight = useLatest(
    () =>
      eyesOf(line)
        .then((eyes) => eyes && lookout?.ask('profile', ...eyes))
        .catch(() => undefined),
    inputs,
  );
  const exposure = useLatest(() => lookout && lookBack(lookout).catch(() => undefined), inputs);
  if (!sight) return null;

  const faced = (seconds: number | undefined) =>
    exposure &&
    seconds !== undefined &&
    t('incident.facedFor', { seconds: Math.round(seconds), of: Math.round(exposure.most) });
  return (
    <section class="line-of-sight" aria-label={t('incident.lineOfSight')}>
      <h3 class="caption">{t('incident.lineOfSight')}</h3>
      <ElevationProfile sight={sight} ground={ground} />
      {sight.sight === 'hidden' && <p class="muted">{t('incident.struckAnyway')}</p>}
      {exposure && (
        <Facts
          facts={{
            'incident.exposed': howLong(exposure, sight.sight === 'seen', stepSeconds),
            'incident.attackerFaced': faced(exposure.faced[0]),
            'incident.victimFaced': faced(exposure.faced[1]),
          }}
        />
      )}
    </section>
  );
}

function howLong({ least, most, orLonger }: Exposure, isSure: boolean, stepSeconds: number): string {
  const values = { least: Math.round(least), most: Math.round(most), orLonger: String(orLonger) };
  if (most === 0) return t('incident.exposure.briefly', { seconds: Math.ceil(stepSeconds) });
  if (least === most) return t('incident.exposure.exactly', values);
  return t(isSure && least > 0 ? 'incident.exposure.between' : 'incident.exposure.unknown', values);
}
