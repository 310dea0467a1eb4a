import { useEffect } from 'preact/hooks';
import type { Overlay } from '../../rendering/overlay';
import type { Surface } from '../../rendering/Surface';
import type { Replay } from '../../replay/Replay';
import { stopAll } from '../../ui/stopAll';
import { drawBattleMap, drawFaintArrows } from '../battleMap/drawBattleMap';
import type { DebriefSession } from '../DebriefSession';
import { downMoment, killMoment } from '../moments';
import type { BattleMap, Chapter, Debrief } from '../types';
import { drawEvidence } from './drawEvidence';
import { drawLosses } from './drawLosses';

/** Draws the open chapter on the map. */
export function useChapterPicture(session: DebriefSession, debrief: Debrief, chapter: Chapter, alone: boolean): void {
  useEffect(() => {
    const { viewport, playback } = session.replay;
    const overlays = chapterOverlays(session.replay, debrief, chapter, alone, () => playback.speed.peek());
    return stopAll(overlays.map((overlay) => viewport.overlay(overlay)));
  }, [session, debrief, chapter, alone]);
}

/** `alone` lets the mission recede behind a battle map or a finding's evidence. */
export function chapterOverlays(
  { display, startMs }: Replay,
  debrief: Debrief,
  chapter: Chapter,
  alone: boolean,
  speed: () => number,
): Overlay[] {
  const map = battleMapOf(chapter, debrief);
  const overlays: Overlay[] = [];
  if (map && alone) {
    overlays.push({ dims: true, draw: (surface: Surface) => drawBattleMap(surface, debrief, map, display.peek()) });
  } else if (map) {
    overlays.push({ beneath: true, draw: (surface) => drawFaintArrows(surface, debrief, map, display.peek()) });
  }
  const kills = chapter.type === 'phase' ? [] : chapter.kills.map((index) => killMoment(debrief, index));
  if (chapter.type === 'finding') {
    const moments = [...kills, ...chapter.downs.map((index) => downMoment(debrief, index))];
    overlays.push({
      dims: alone,
      draw: (surface: Surface) => drawEvidence(surface, chapter.marks, moments, display.peek()),
    });
  } else {
    overlays.push({
      beneath: true,
      draw: (surface, { ms }) => drawLosses(surface, kills, (ms - startMs) / 1000, speed(), display.peek()),
    });
  }
  return overlays;
}

function battleMapOf(chapter: Chapter, { kills }: Debrief): BattleMap | undefined {
  if (chapter.type !== 'movement') return chapter.type === 'phase' ? chapter.map : undefined;
  const { force, path } = chapter;
  return {
    arrows: [{ ...chapter, points: path }],
    positions: [],
    losses: chapter.kills.flatMap((index) => {
      const { at, victim } = kills[index];
      return at && !victim.vehicle ? { force, at, deaths: 1 } : [];
    }),
  };
}
