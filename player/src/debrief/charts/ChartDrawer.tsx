import { useComputed } from '@preact/signals';
import { X } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { countUpTo } from '../../mission/binarySearch';
import { formatElapsed } from '../../mission/clocks';
import { Emblem } from '../../rendering/Emblem';
import { IconButton } from '../../ui/IconButton';
import type { DebriefSession } from '../DebriefSession';
import { LazyValue } from '../LazyValue';
import { SegmentedControl } from '../SegmentedControl';
import type { Debrief } from '../types';
import { WhenLoaded } from '../WhenLoaded';
import { factionOf } from '../wording';
import { MEASURES, NOWHERE, whyEmpty } from './measures';

/** Apart, since it brings the chart library. */
const chartView = new LazyValue(() => import('./Chart'));

/** Each side over time, under the map so that a click on it shows that moment above. */
export function ChartDrawer({ session, debrief }: { session: DebriefSession; debrief: Debrief }) {
  const { seconds, sides } = debrief.charts;
  const measure = MEASURES.find((name) => name === session.replay.display.value.chart) ?? 'strength';
  const lines = useMemo(
    () =>
      sides.flatMap(({ force, [measure]: values }) => (values ? { faction: factionOf(debrief, force), values } : [])),
    [debrief, sides, measure],
  );
  const empty = whyEmpty(debrief.charts, measure);
  const pointed = session.replay.shown.choice('chartPoint', NOWHERE);
  useEffect(
    () => () => {
      pointed.value = NOWHERE;
    },
    [pointed, measure],
  );
  const index = useComputed(() =>
    pointed.value in seconds
      ? pointed.value
      : Math.max(0, countUpTo(seconds, (session.replay.scene.value.ms - session.replay.startMs) / 1000, Number) - 1),
  ).value;

  return (
    <section class="chart-drawer" aria-label={t('debrief.charts')}>
      <header class="lead">
        <SegmentedControl
          label={t('chart.chart')}
          options={MEASURES}
          nameOf={(name) => t(`chart.measure.${name}`)}
          chosen={measure}
          onChoose={(chart) => session.replay.change({ chart })}
        />
        <ul aria-label={t('chart.readings')}>
          <li class="muted">{formatElapsed((seconds[index] ?? 0) * 1000)}</li>
          {lines.map(({ faction, values }) => (
            <li key={faction.key}>
              <Emblem faction={faction} size={11} /> <span class="muted">{faction.name}</span> <b>{values[index]}</b>
            </li>
          ))}
        </ul>
        <IconButton icon={X} label={t('chart.closeCharts')} shortcut="C" onClick={() => session.toggle('chart')} />
      </header>
      {empty ? (
        <p class="empty">{t(empty)}</p>
      ) : (
        <WhenLoaded from={chartView} what="charts">
          {({ Chart }) => (
            <Chart
              session={session}
              label={t(`chart.overTime.${measure}`)}
              seconds={seconds}
              lines={lines}
              pointed={pointed}
            />
          )}
        </WhenLoaded>
      )}
    </section>
  );
}
