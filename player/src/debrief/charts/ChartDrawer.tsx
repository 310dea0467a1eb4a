import { useComputed, useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { formatElapsed } from '../../mission/clocks';
import { countUpTo } from '../../mission/search';
import { Emblem } from '../../replay/Emblem';
import type { Replay } from '../../replay/Replay';
import { IconButton } from '../../ui/IconButton';
import { Awaited } from '../Awaited';
import { Choice } from '../Choice';
import { chartView } from '../code';
import type { Debrief } from '../types';
import { factionOf } from '../wording';

const MEASURES = { strength: 'Strength', losses: 'Losses', shots: 'Fire' };
type Measure = keyof typeof MEASURES;

/** Each side over time, under the map so that a click on it shows that moment above. */
export function ChartDrawer({ replay, debrief }: { replay: Replay; debrief: Debrief }) {
  const { seconds, sides } = debrief.charts;
  const offered = (Object.keys(MEASURES) as Measure[]).filter((name) => sides.some((lines) => lines[name]));
  const measure = offered.find((name) => name === replay.display.value.chart) ?? 'strength';
  const lines = useMemo(
    () => sides.flatMap(({ side, [measure]: values }) => (values ? { faction: factionOf(debrief, side), values } : [])),
    [debrief, sides, measure],
  );
  const pointed = useSignal<number | undefined>(undefined);
  const index = useComputed(
    () => pointed.value ?? Math.max(0, countUpTo(seconds, (replay.scene.value.ms - replay.startMs) / 1000, Number) - 1),
  ).value;

  return (
    <section class="chart-drawer" aria-label="Charts">
      <header>
        <Choice
          label="Chart"
          options={Object.fromEntries(offered.map((name) => [name, MEASURES[name]]))}
          chosen={measure}
          onChoose={(chart) => replay.change({ chart })}
        />
        <ul aria-label="Readings">
          <li class="muted">{formatElapsed((seconds[index] ?? 0) * 1000)}</li>
          {lines.map(({ faction, values }) => (
            <li key={faction.side}>
              <Emblem faction={faction} size={11} /> <span class="muted">{faction.name}</span> <b>{values[index]}</b>
            </li>
          ))}
        </ul>
        <IconButton icon={X} label="Close the charts" shortcut="C" onClick={() => replay.debrief.toggle('chart')} />
      </header>
      <Awaited from={chartView} what="the charts">
        {({ Chart }) => (
          <Chart
            replay={replay}
            label={`${MEASURES[measure]} over time`}
            seconds={seconds}
            lines={lines}
            pointed={pointed}
          />
        )}
      </Awaited>
    </section>
  );
}
