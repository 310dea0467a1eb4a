import { useComputed } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { RANK } from '../../rendering/labels';
import type { Surface } from '../../rendering/Surface';
import type { DebriefSession } from '../DebriefSession';
import { MomentList } from '../MomentList';
import type { Moment } from '../moments';
import { PanelHeader } from '../PanelHeader';
import type { Debrief, FigureName } from '../types';
import { COLUMNS, isTable, momentsOf, rowsOf } from './tables';

/** What lies behind a figure, listed and pinned on the map. Its key in links is the table, row and column. */
export function MomentsPanel({ session, debrief }: { session: DebriefSession; debrief: Debrief }) {
  const key = useComputed(() => session.replay.display.value.moments ?? '').value;
  const pinned = useComputed(() => !session.replay.display.value.incident).value;
  const { title, moments } = useMemo(() => lookUp(debrief, key), [debrief, key]);
  useEffect(
    () =>
      pinned ? session.replay.viewport.overlay({ draw: (surface: Surface) => drawPins(surface, moments) }) : undefined,
    [session, moments, pinned],
  );

  return (
    <>
      <PanelHeader session={session} title={title} />
      <div class="scrolling" data-scroll="moments">
        <MomentList key={key} session={session} label={title} moments={moments} />
        {moments.length === 0 && <p class="empty">{t('statistics.noMoments')}</p>}
      </div>
    </>
  );
}

function lookUp(debrief: Debrief, key: string): { title: string; moments: Moment[] } {
  const [table, index, name] = key.split('.');
  const figures = isTable(table) ? rowsOf(debrief, table)[Number(index)]?.figures : undefined;
  if (!figures || !Object.hasOwn(COLUMNS, name)) return { title: t('debrief.moments'), moments: [] };
  const column = name as FigureName;
  const label = column === 'shots' || column === 'hits' ? t('statistics.engagements') : t(`figure.${column}`);
  return {
    title: t('statistics.momentsTitle', { figure: label, name: figures.name }),
    moments: momentsOf(debrief, figures, column),
  };
}

function drawPins(surface: Surface, moments: Moment[]): void {
  const { accent, outline } = surface.palette;
  for (const { at, from } of moments) {
    if (!at || !from) continue;
    surface.line(...surface.project(from), ...surface.project(at));
    surface.stroke(accent, 1.2, 0.55);
  }
  for (const { at, seconds } of moments) {
    if (!at) continue;
    const [x, y] = surface.project(at);
    if (!surface.shows(x, y)) continue;
    surface.circle(x, y, 6);
    surface.fill(accent);
    surface.stroke(outline, 2);
    surface.labels.push({ x, y, radius: 6, text: formatElapsed(seconds * 1000), colour: accent, rank: RANK.squad });
  }
}
