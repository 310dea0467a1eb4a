import { useSignalEffect } from '@preact/signals';
import { Ruler as RulerIcon } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { formatWholeMetres } from '../messages/format';
import { t } from '../messages/t';
import type { Replay } from '../replay/Replay';
import { Panel } from '../replay/sheet/Panel';
import { ElevationProfile } from '../terrain/ElevationProfile';
import { Lookout } from '../terrain/sight/Lookout';
import { STANDING } from '../terrain/sight/line';
import { IconButton } from '../ui/IconButton';
import { stopAll } from '../ui/stopAll';
import { useLatest } from '../ui/useLatest';
import { degreesOf, type Leg, type Measurement, milsOf, rangeOf } from './Measurement';

interface Props {
  replay: Replay;
  ruler: Measurement;
}

/** Measures range and bearing. */
export function Ruler({ replay, ruler }: Props) {
  const { viewport } = replay;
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

  return <IconButton icon={RulerIcon} label={t('terrain.ruler')} pressed={inHand} onClick={() => take(!inHand)} />;
}

/** What the ruler reads and, where heights are known, the ground between its ends. */
export function RulerCard({ replay, ruler }: Props) {
  const leg = ruler.leg.value;
  return replay.viewport.tool.value === ruler || leg ? (
    <Panel replay={replay} id="ruler" class="ruler-card" label={t('terrain.ruler')} opens="low">
      {leg && rangeOf(leg) > 0 ? <Reading replay={replay} leg={leg} /> : <p class="lead">{t('terrain.rulerHelp')}</p>}
    </Panel>
  ) : null;
}

function Reading({ replay: { ground }, leg }: { replay: Replay; leg: Leg }) {
  const lookout = Lookout.of(ground);
  const sight = useLatest(
    () =>
      lookout?.ask('profile', { ...leg.from, above: STANDING }, { ...leg.to, above: STANDING }).catch(() => undefined),
    [leg, lookout],
  );
  const rise = sight && Math.round(sight.target - sight.eye);
  return (
    <>
      <p class="reading lead">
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
      {sight && <ElevationProfile sight={sight} ground={ground} />}
    </>
  );
}
