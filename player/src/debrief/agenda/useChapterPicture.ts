import { useEffect } from 'preact/hooks';
import type { Overlay } from '../../rendering/overlay';
import type { Surface } from '../../rendering/Surface';
import { stopAll } from '../../ui/stopAll';
import { drawBattleMap, drawFaintArrows } from '../battleMap/drawBattleMap';
import type { DebriefSession } from '../DebriefSession';
import { downMoment, killMoment } from '../moments';
import type { BattleMap, Chapter, Debrief } from '../types';
import { drawEvidence } from './drawEvidence';
import { drawLosses } from './drawLosses';

/** Draws the open chapter on the map. `alone` lets the mission recede behind a battle map or a finding's evidence. */
export function useChapterPicture(session: DebriefSession, debrief: Debrief, chapter: Chapter, alone: boolean): void {
  useEffect(() => {
    const { viewport, display, playback, startMs } = session.replay;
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
        draw: (surface, { ms }) =>
          drawLosses(surface, kills, (ms - startMs) / 1000, playback.speed.peek(), display.peek()),
      });
    }
    return stopAll(overlays.map((overlay) => viewport.overlay(overlay)));
  }, [session, debrief, chapter, alone]);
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
