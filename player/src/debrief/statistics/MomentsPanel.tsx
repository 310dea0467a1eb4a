import { useComputed } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { RANK } from '../../map/labels';
import type { Sheet } from '../../map/Sheet';
import { formatElapsed } from '../../mission/clocks';
import type { Replay } from '../../replay/Replay';
import { MomentList } from '../MomentList';
import type { Moment } from '../moments';
import { PanelHeader } from '../PanelHeader';
import type { Debrief, FigureName } from '../types';
import { COLUMNS, isTable, momentsOf, rowsOf } from './tables';

/** What lies behind a figure, listed and pinned on the map. Its key in links is the table, row and column. */
export function MomentsPanel({ replay, debrief }: { replay: Replay; debrief: Debrief }) {
  const key = useComputed(() => replay.display.value.moments ?? '').value;
  const pinned = useComputed(() => !replay.display.value.incident).value;
  const { title, moments } = useMemo(() => lookUp(debrief, key), [debrief, key]);
  useEffect(
    () => (pinned ? replay.map.overlay({ draw: (sheet) => drawPins(sheet, moments) }) : undefined),
    [replay, moments, pinned],
  );

  return (
    <>
      <PanelHeader replay={replay} title={title} />
      <div class="scrolling">
        <MomentList key={key} replay={replay} label={title} moments={moments} />
        {moments.length === 0 && <p class="empty">This figure has no moments to show.</p>}
      </div>
    </>
  );
}

function lookUp(debrief: Debrief, key: string): { title: string; moments: Moment[] } {
  const [table, index, name] = key.split('.');
  const figures = isTable(table) ? rowsOf(debrief, table)[Number(index)]?.figures : undefined;
  if (!figures || !Object.hasOwn(COLUMNS, name)) return { title: 'Moments', moments: [] };
  const column = name as FigureName;
  const label = column === 'shots' || column === 'hits' ? 'Engagements' : COLUMNS[column].label;
  return { title: `${label}: ${figures.name}`, moments: momentsOf(debrief, figures, column) };
}

function drawPins(sheet: Sheet, moments: Moment[]): void {
  const { accent, outline } = sheet.palette;
  for (const { at, from } of moments) {
    if (!at || !from) continue;
    sheet.line(sheet.x(from.east), sheet.y(from.north), sheet.x(at.east), sheet.y(at.north));
    sheet.stroke(accent, 1.2, 0.55);
  }
  for (const { at, seconds } of moments) {
    if (!at) continue;
    const [x, y] = [sheet.x(at.east), sheet.y(at.north)];
    if (!sheet.shows(x, y)) continue;
    sheet.circle(x, y, 6);
    sheet.fill(accent);
    sheet.stroke(outline, 2);
    sheet.labels.push({ x, y, radius: 6, text: formatElapsed(seconds * 1000), colour: accent, rank: RANK.squad });
  }
}
