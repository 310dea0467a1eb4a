import { EyeOff, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { rich, t } from '../../messages/t';
import { showsFaction } from '../../rendering/display';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import type { DebriefSession } from '../DebriefSession';
import { SegmentedControl } from '../SegmentedControl';
import type { Debrief, HeatLayer } from '../types';
import { WhenLoaded } from '../WhenLoaded';
import { factionOf, filterOf } from '../wording';
import { heatOverlay, RAMP } from './heatOverlay';

const MEASURES = ['deaths', 'fire', 'presence'] as const;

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
  const { heat, side } = display;
  const measure = (all.find((layer) => layer.measure === heat) ?? all[0])?.measure;
  useEffect(() => {
    const layers = all.filter(
      (layer) => layer.measure === measure && showsFaction(display, factionOf(debrief, layer.force)),
    );
    return layers.length > 0 ? session.replay.viewport.overlay(heatOverlay(layers)) : undefined;
  }, [session, debrief, all, measure, side]);
  if (!measure) return <p class="empty">{t('heat.empty')}</p>;

  const offered = MEASURES.filter((name) => all.some((layer) => layer.measure === name));
  return (
    <>
      <SegmentedControl
        label={t('heat.measure')}
        options={offered}
        nameOf={(name) => t(`heat.measure.${name}`)}
        chosen={measure}
        onChoose={(heat) => session.replay.change({ heat })}
      />
      <Select
        aria-label={t('heat.side')}
        value={side ?? ''}
        options={[
          ['', t('common.allSides')],
          ...debrief.sides.map(({ name }, force) => [filterOf(debrief, force), name] as const),
        ]}
        onChoose={(chosen) => session.replay.change({ side: chosen || undefined })}
      />
      <IconButton
        icon={EyeOff}
        label={t('heat.hideForcesAndMarkers')}
        pressed={session.heatAlone.value}
        onClick={() => session.toggleHeatAlone()}
      />
      <p class="scale muted">
        {rich(`heat.scale.${measure}`, { ramp: <span style={{ background: `linear-gradient(90deg, ${RAMP})` }} /> })}
      </p>
    </>
  );
}
