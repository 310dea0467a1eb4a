import { EyeOff, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { SIDES } from '../../recording/types';
import { IconButton } from '../../ui/IconButton';
import type { DebriefSession } from '../DebriefSession';
import { SegmentedControl } from '../SegmentedControl';
import type { Debrief, HeatLayer } from '../types';
import { WhenLoaded } from '../WhenLoaded';
import { heatOverlay, RAMP } from './heatOverlay';

const MEASURES = { deaths: 'Deaths', fire: 'Fire', presence: 'Presence' };
const MEANINGS = { deaths: 'Where units died', fire: 'Where shots came from', presence: 'Where time was spent' };

/** The heat map of the whole mission, and its key. */
export function HeatMap({ session, debrief }: { session: DebriefSession; debrief: Debrief }) {
  return (
    <section class="heat-key" aria-label="Heat map">
      <WhenLoaded from={session.heat} what="the heat map">
        {(layers) => <Shown session={session} debrief={debrief} all={layers} />}
      </WhenLoaded>
      <IconButton
        class="close"
        icon={X}
        label="Close the heat map"
        shortcut="G"
        onClick={() => session.toggle('heat')}
      />
    </section>
  );
}

function Shown({ session, debrief, all }: { session: DebriefSession; debrief: Debrief; all: HeatLayer[] }) {
  const { heat, side } = session.replay.display.value;
  const measure = (all.find((layer) => layer.measure === heat) ?? all[0])?.measure;
  useEffect(() => {
    const layers = all.filter((layer) => layer.measure === measure && (!side || layer.side === side));
    return layers.length > 0 ? session.replay.viewport.overlay(heatOverlay(layers)) : undefined;
  }, [session, all, measure, side]);
  if (!measure) return <p class="empty">This recording has nothing to map.</p>;

  const offered = Object.entries(MEASURES).filter(([name]) => all.some((layer) => layer.measure === name));
  return (
    <>
      <SegmentedControl
        label="Measure"
        options={Object.fromEntries(offered)}
        chosen={measure}
        onChoose={(heat) => session.replay.change({ heat })}
      />
      <select
        aria-label="Side"
        value={side ?? ''}
        onChange={({ currentTarget }) =>
          session.replay.change({ side: SIDES.find((side) => side === currentTarget.value) })
        }
      >
        <option value="">All sides</option>
        {debrief.sides.map(({ side, name }) => (
          <option key={side} value={side}>
            {name}
          </option>
        ))}
      </select>
      <IconButton
        icon={EyeOff}
        label="Hide forces and markers"
        pressed={session.heatAlone.value}
        onClick={() => session.toggleHeatAlone()}
      />
      <p class="scale muted">
        {MEANINGS[measure]}: less <span style={{ background: `linear-gradient(90deg, ${RAMP})` }} /> more
      </p>
    </>
  );
}
