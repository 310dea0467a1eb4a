import { EyeOff, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { SIDES } from '../../archive/types';
import type { Replay } from '../../replay/Replay';
import { IconButton } from '../../ui/IconButton';
import { Awaited } from '../Awaited';
import { Choice } from '../Choice';
import type { Debrief, HeatLayer } from '../types';
import { heatOverlay, RAMP } from './heatOverlay';

const MEASURES = { deaths: 'Deaths', fire: 'Fire', presence: 'Presence' };
const MEANINGS = { deaths: 'Where units died', fire: 'Where shots came from', presence: 'Where time was spent' };

/** The heat map of the whole mission, and its key. */
export function HeatMap({ replay, debrief }: { replay: Replay; debrief: Debrief }) {
  return (
    <section class="heat-key" aria-label="Heat map">
      <Awaited from={replay.debrief.heat} what="the heat map">
        {(layers) => <Shown replay={replay} debrief={debrief} all={layers} />}
      </Awaited>
      <IconButton
        class="close"
        icon={X}
        label="Close the heat map"
        shortcut="G"
        onClick={() => replay.debrief.toggle('heat')}
      />
    </section>
  );
}

function Shown({ replay, debrief, all }: { replay: Replay; debrief: Debrief; all: HeatLayer[] }) {
  const { heat, side } = replay.display.value;
  const measure = (all.find((layer) => layer.measure === heat) ?? all[0])?.measure;
  useEffect(() => {
    const layers = all.filter((layer) => layer.measure === measure && (!side || layer.side === side));
    return layers.length > 0 ? replay.map.overlay(heatOverlay(layers)) : undefined;
  }, [replay, all, measure, side]);
  if (!measure) return <p class="empty">This recording has nothing to map.</p>;

  const offered = Object.entries(MEASURES).filter(([name]) => all.some((layer) => layer.measure === name));
  return (
    <>
      <Choice
        label="Measure"
        options={Object.fromEntries(offered)}
        chosen={measure}
        onChoose={(heat) => replay.change({ heat })}
      />
      <select
        aria-label="Side"
        value={side ?? ''}
        onChange={({ currentTarget }) => replay.change({ side: SIDES.find((side) => side === currentTarget.value) })}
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
        pressed={replay.debrief.heatAlone.value}
        onClick={() => replay.debrief.toggleHeatAlone()}
      />
      <p class="scale muted">
        {MEANINGS[measure]}: less <span style={{ background: `linear-gradient(90deg, ${RAMP})` }} /> more
      </p>
    </>
  );
}
