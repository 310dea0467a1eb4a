import { useSignalEffect } from '@preact/signals';
import { Ruler as RulerIcon } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatWholeMetres } from '../messages/format';
import { t } from '../messages/t';
import type { Replay } from '../replay/Replay';
import { ElevationProfile } from '../terrain/ElevationProfile';
import { IconButton } from '../ui/IconButton';
import { stopAll } from '../ui/stopAll';
import { useLatest } from '../ui/useLatest';
import { degreesOf, type Leg, Measurement, milsOf, rangeOf } from './Measurement';

/** Measures range and bearing and, where heights are known, shows the ground between. */
export function Ruler({ replay }: { replay: Replay }) {
  const { viewport } = replay;
  const ruler = useMemo(
    () => new Measurement(replay.shown.choice<number[]>('ruler', []), () => viewport.camera.metresPerPixel),
    [replay],
  );
  const inHand = viewport.tool.value === ruler;
  const take = (wanted: boolean) => {
    viewport.tool.value = wanted ? ruler : undefined;
  };

  useEffect(() => stopAll([viewport.overlay(ruler), ruler.leg.subscribe(() => viewport.renderer?.redraw())]), [ruler]);
  useEffect(() => (inHand ? () => ruler.clear() : undefined), [inHand, ruler]);
  useSignalEffect(() => {
    // A presenter's line goes when they let go.
    if (!replay.led.value && viewport.tool.peek() !== ruler) ruler.clear();
  });
  useSignalEffect(() => viewport.pointer.subscribe((place) => place && ruler.hover(place)));

  const leg = ruler.leg.value;
  return (
    <>
      <IconButton icon={RulerIcon} label={t('terrain.ruler')} pressed={inHand} onClick={() => take(!inHand)} />
      {(inHand || leg) && (
        <section class="ruler-card floating" aria-label={t('terrain.ruler')}>
          {leg && rangeOf(leg) > 0 ? <Reading replay={replay} leg={leg} /> : t('terrain.rulerHelp')}
        </section>
      )}
    </>
  );
}

function Reading({ replay: { ground }, leg }: { replay: Replay; leg: Leg }) {
  const sight = useLatest(() => ground.sight(leg.from, leg.to), [leg, ground.hasHeights.value]);
  const rise = sight && Math.round(sight.target - sight.eye);
  return (
    <>
      <p class="reading">
        <b>{formatWholeMetres(rangeOf(leg))}</b> <b>{degreesOf(leg)}</b>{' '}
        <span class="muted">{t('unit.mils', { mils: milsOf(leg) })}</span>{' '}
        {rise !== undefined && (
          <span class="muted">
            {rise === 0
              ? t('terrain.level')
              : t(rise > 0 ? 'terrain.uphill' : 'terrain.downhill', { metres: Math.abs(rise) })}
          </span>
        )}
      </p>
      {sight && <ElevationProfile sight={sight} />}
    </>
  );
}
