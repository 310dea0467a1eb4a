import 'uplot/dist/uPlot.min.css';
import { effect, type Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import type { Faction } from '../../mission/factions';
import { PALETTES, type Palette } from '../../rendering/palette';
import { RULER_STEPS_SECONDS } from '../../replay/timeline/Timeline';
import { theme } from '../../ui/theme';
import type { DebriefSession } from '../DebriefSession';
import { NOWHERE } from './measures';

interface ChartLine {
  faction: Faction;
  values: number[];
}

interface Props {
  session: DebriefSession;
  label: string;
  seconds: number[];
  lines: ChartLine[];
  /** The index of the moment under the pointer, be it this page's or a presenter's. */
  pointed: Signal<number>;
}

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);

export function Chart({ session, label, seconds, lines, pointed }: Props) {
  const target = useRef<HTMLDivElement>(null);
  const palette = PALETTES[theme.value];

  useLayoutEffect(() => {
    const element = target.current as HTMLDivElement;
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const point = ({ cursor }: UPlot) => {
      pointed.value = cursor.idx ?? NOWHERE;
    };
    const options = {
      ...size(),
      ...look(lines, palette, getComputedStyle(element).fontFamily),
      hooks: { setCursor: [point] },
    };
    const plot = new UPlot(options, [seconds, ...lines.map(({ values }) => values)], element);
    plot.over.addEventListener('click', ({ clientX }) => {
      session.replay.playback.seek(session.msAt(plot.posToVal(clientX - plot.over.getBoundingClientRect().left, 'x')));
    });

    const playhead = plot.over.appendChild(Object.assign(document.createElement('div'), { className: 'now' }));
    const stopMoving = effect(() => {
      const [first, last] = [seconds[0], seconds.at(-1)].map((edge) => session.msAt(edge ?? 0));
      playhead.style.left = `${100 * clamp((session.replay.playback.ms.value - first) / (last - first || 1), 0, 1)}%`;
    });
    const stopPointing = pointed.subscribe((index) => {
      if (index === (plot.cursor.idx ?? NOWHERE)) return;
      plot.setCursor({ left: index in seconds ? plot.valToPos(seconds[index], 'x') : -1, top: 0 }, false);
    });
    const resizes = new ResizeObserver(() => plot.setSize(size()));
    resizes.observe(element);
    return () => {
      stopMoving();
      stopPointing();
      resizes.disconnect();
      plot.destroy();
    };
  }, [session, seconds, lines, pointed, palette]);

  return <div ref={target} class="chart" role="img" aria-label={label} />;
}

function look(lines: ChartLine[], palette: Palette, family: string): Omit<UPlot.Options, 'width' | 'height'> {
  const axis = { stroke: palette.faintText, font: `11px ${family}`, ticks: { show: false }, gap: 4 };
  return {
    padding: [8, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, Math.max(1, most * 1.05)] } },
    axes: [
      {
        ...axis,
        size: 22,
        space: 70,
        incrs: RULER_STEPS_SECONDS,
        grid: { show: false },
        values: (_plot, splits) => splits.map((seconds) => formatElapsed(seconds * 1000)),
      },
      { ...axis, size: 44, space: 28, incrs: WHOLE_STEPS, grid: { stroke: palette.gridMajor, width: 1 } },
    ],
    series: [
      {},
      ...lines.map(({ faction }) => {
        const colour = palette.legible(faction.colour);
        return { stroke: colour, fill: `${colour}14`, width: 2, points: { show: false } };
      }),
    ],
  };
}
