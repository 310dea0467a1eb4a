import { t } from '../../messages/t';
import { type Area, areaOf } from '../../rendering/framing';
import type { Overlay } from '../../rendering/overlay';
import { speedFor } from '../../replay/pacing';
import type { Footage, Reel, Take, Words } from '../../replay/reel';
import type { DebriefSession } from '../DebriefSession';
import type { Chapter } from '../types';
import { standingMs, stretchOf } from './pacing';
import { chapterOverlays } from './useChapterPicture';

/** Keeps what lies at a box's edge clear of the grid's numbers and the map's credit. */
const MARGIN = 1.15;

/** The player whose page is open. */
export interface Star {
  name: string;
  words: Words;
  /** Picks them out while a chapter plays. */
  overlay: Overlay;
}

/** The open chapter, a player's highlights and the mission's, as a tour would show them. */
export function footageOf(session: DebriefSession, star?: Star): Footage | undefined {
  const { replay, analysis, story, chapter, personsChapters, tour } = session;
  const debrief = analysis.result.value;
  if (!debrief || !story.value) return undefined;

  const takeOf = (one: Chapter, chapters: Chapter[]): Take => {
    const stretch = stretchOf(one, replay.recording.span.value, replay.playback.span);
    const standing = standingMs(one, chapters);
    return {
      ...stretch,
      title: one.title,
      text: one.summary,
      speed: speedFor(stretch),
      standingMs: standing,
      area: one.box && withMargin(areaOf(one.box)),
      overlays: (speed) => [
        ...chapterOverlays(replay, debrief, one, !!standing, () => speed),
        ...(star && one.type === 'highlight' ? [star.overlay] : []),
      ],
    };
  };
  const reelOf = (name: string, chapters: Chapter[]): Reel[] =>
    chapters.length > 0 ? [{ name, takes: chapters.map((one) => takeOf(one, chapters)) }] : [];

  const open = chapter.value;
  const single = reelOf(t('clips.reel.chapter'), open ? [open] : []);
  const tours = [
    ...reelOf(t('clips.reel.person', { name: star?.name }), personsChapters.value),
    ...reelOf(t('clips.reel.highlights'), story.value.highlights),
  ];
  return {
    words: open ? { title: open.title, text: open.summary } : star?.words,
    reels: (tour.current.value?.chapters.length ?? 0) > 1 ? [...tours, ...single] : [...single, ...tours],
  };
}

function withMargin(area: Area): Area {
  return { ...area, width: MARGIN * area.width, height: MARGIN * area.height };
}
