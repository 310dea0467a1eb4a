import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import type { Span } from '../../recording/types';
import type { Area, Box } from '../../rendering/framing';
import { formatLink, type Link, parseLink } from '../../replay/link';
import { withRunUp } from '../../replay/pacing';
import type { Replay } from '../../replay/Replay';
import { randomId } from '../identity';
import { MAX_TITLE, type Step, type StepView } from './types';

function boxOf({ east, north, width, height }: Area): Box {
  const [across, up] = [width / 2, height / 2];
  return [east - across, north - up, east + across, north + up].map((edge) => Math.round(edge * 10) / 10) as Box;
}

/** What is on the screen: the loop if there is one, or else this moment. */
export function viewOnScreen(replay: Replay): StepView {
  const { link, playback, viewport } = replay;
  const { fromMs, toMs } = playback.loop.value ?? { fromMs: playback.ms.value, toMs: playback.ms.value };
  const view = formatLink({
    ...link,
    ...(link.loop ? {} : { speed: 1, ownSpeed: undefined }),
    display: { ...link.display, step: undefined },
  });
  const box = boxOf(viewport.area);
  return retimed(
    { view, box, rowName: '', fromMs, toMs },
    { fromMs: Math.round(fromMs), toMs: Math.round(toMs) },
    replay.startMs,
  );
}

/** The link that opens a step. Its own times rule, since a link's count from a start that late data can move. */
export function linkOf({ view, fromMs, toMs }: StepView, startMs: number): Link {
  const link = parseLink(view);
  const span = { fromMs: fromMs - startMs, toMs: toMs - startMs };
  const loop = link.loop && fromMs < toMs ? span : undefined;
  return { ...link, ms: clamp(link.ms ?? span.fromMs, span.fromMs, span.toMs), loop };
}

/** The same view of another stretch. */
export function retimed({ view, box, rowName }: StepView, { fromMs, toMs }: Span, startMs: number): StepView {
  return { view: formatLink(linkOf({ view, fromMs, toMs }, startMs)), box, rowName, fromMs, toMs };
}

export function withDisplay(view: string, change: Partial<Link['display']>): string {
  const link = parseLink(view);
  return formatLink({ ...link, display: { ...link.display, ...change } });
}

/** A new step of what is on the screen. An open chapter gives it its words and its stretch. */
export function stepOnScreen(replay: Replay, chapters: Step[]): Step {
  const shown = viewOnScreen(replay);
  const { chapter: id, incident, stats, moments } = replay.display.value;
  const whole = replay.recording.span.value;
  const chapter = chapters.find((one) => {
    const { fromMs, toMs } = withRunUp(one, whole);
    return one.id === id && shown.fromMs >= fromMs && shown.fromMs <= toMs;
  });
  if (!chapter || incident || stats || moments)
    return { ...shown, id: randomId(), title: titleOf(replay, shown).slice(0, MAX_TITLE), text: '', comment: '' };
  return {
    ...chapter,
    ...(shown.fromMs === shown.toMs ? retimed(shown, chapter, replay.startMs) : shown),
    id: randomId(),
  };
}

function titleOf(replay: Replay, { fromMs }: Span): string {
  const { incident, stats, moments, heat, chart } = replay.display.value;
  const time = formatElapsed(fromMs - replay.startMs);
  const { frame } = replay.scene.value;
  if (incident) {
    const name = replay.recording.roster.value.identity(Number(/\d+/.exec(incident)?.[0]), frame)?.name;
    return name ? t('order.title.incident', { name }) : t('debrief.incident');
  }
  if (moments) return t('debrief.moments');
  if (stats) return t('debrief.statistics');
  if (heat) return t('debrief.heatMap');
  if (chart) return t('debrief.charts');
  const name = replay.selected.value?.identities.findLast(({ fromFrame }) => fromFrame <= frame)?.name;
  return name ? t('order.title.subject', { name, time }) : t('order.title.moment', { time });
}

export function formatWhen({ fromMs, toMs }: Span, startMs: number): string {
  const [from, to] = [fromMs, toMs].map((ms) => formatElapsed(ms - startMs));
  return from === to ? from : `${from} – ${to}`;
}
