import { EyeOff, X } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { rich, t } from '../../messages/t';
import { type LayerName, showsFaction } from '../../rendering/display';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import type { DebriefSession } from '../DebriefSession';
import { SegmentedControl } from '../SegmentedControl';
import type { Debrief, HeatLayer } from '../types';
import { WhenLoaded } from '../WhenLoaded';
import { factionOf, filterOf } from '../wording';
import { heatOverlay, RAMP } from './heatOverlay';
import { type HeatChoice, heatKey, parseHeatKey } from './key';

const MEASURES = ['deaths', 'fire', 'presence'] as const;

/** What would cover a heat map. */
const CLUTTER: LayerName[] = ['units', 'vehicles', 'fire', 'markers'];

/** The heat map of the whole mission, and its key. */
export function HeatMap({ session, debrief }: { session: DebriefSession; debrief: Debrief }) {
  return (
    <section class="heat-key" aria-label={t('debrief.heatMap')}>
      <WhenLoaded from={session.heat} what="heatMap">
        {(layers) => <HeatControls session={session} debrief={debrief} all={layers} />}
      </WhenLoaded>
      <IconButton
        class="close"
        icon={X}
        label={t('heat.closeHeatMap')}
        shortcut="G"
        onClick={() => session.toggle('heat')}
      />
    </section>
  );
}

function HeatControls({ session, debrief, all }: { session: DebriefSession; debrief: Debrief; all: HeatLayer[] }) {
  const display = session.replay.display.value;
  const { side, hidden } = display;
  const choice = parseHeatKey(display.heat);
  const measure = (all.find((layer) => layer.measure === choice.measure) ?? all[0])?.measure;
  const force = choice.force ?? `${debrief.sides.findIndex((_, index) => filterOf(debrief, index) === side)}`;
  const alone = CLUTTER.every((layer) => hidden.includes(layer));
  const choose = (change: Partial<HeatChoice>, layers = hidden) =>
    session.replay.change({ heat: heatKey({ ...choice, ...change }), hidden: layers });
  function toggleAlone() {
    const covering = CLUTTER.filter((layer) => !hidden.includes(layer));
    const back = choice.hid.length > 0 ? choice.hid : CLUTTER;
    if (alone)
      choose(
        { hid: [] },
        hidden.filter((layer) => !back.includes(layer)),
      );
    else choose({ hid: [...new Set([...choice.hid, ...covering])] }, [...hidden, ...covering]);
  }
  const shownSide = choice.force ? sideOf(debrief, choice.force) : side;
  const layers = useMemo(
    () =>
      all.filter(
        (layer) => layer.measure === measure && showsFaction({ side: shownSide }, factionOf(debrief, layer.force)),
      ),
    [debrief, all, measure, shownSide],
  );
  useEffect(
    () => (layers.length > 0 ? session.replay.viewport.overlay(heatOverlay(layers)) : undefined),
    [session, layers],
  );
  if (!measure) return <p class="empty">{t('heat.empty')}</p>;

  const offered = MEASURES.filter((name) => all.some((layer) => layer.measure === name));
  return (
    <>
      <SegmentedControl
        label={t('heat.measure')}
        options={offered}
        nameOf={(name) => t(`heat.measure.${name}`)}
        chosen={measure}
        onChoose={(measure) => choose({ measure })}
      />
      <Select
        aria-label={t('heat.side')}
        value={sideOf(debrief, force) ? force : 'all'}
        options={[
          ['all', t('common.allSides')],
          ...debrief.sides.map(({ name }, index) => [`${index}`, name] as const),
        ]}
        onChoose={(force) => choose({ force })}
      />
      <IconButton icon={EyeOff} label={t('heat.hideForcesAndMarkers')} pressed={alone} onClick={toggleAlone} />
      <p class="scale muted">
        {layers.length === 0
          ? t('heat.emptyForSide')
          : rich(`heat.scale.${measure}`, { ramp: <span style={{ background: `linear-gradient(90deg, ${RAMP})` }} /> })}
      </p>
    </>
  );
}

function sideOf(debrief: Debrief, force: string): string | undefined {
  return debrief.sides[Number(force)] && filterOf(debrief, Number(force));
}
