import { t } from '../../messages/t';
import { areaOf } from '../../rendering/framing';
import { speedFor } from '../../replay/pacing';
import type { Footage, Reel, Take } from '../../replay/reel';
import type { DebriefSession } from '../DebriefSession';
import type { Chapter } from '../types';
import { standingMs, stretchOf } from './pacing';
import { chapterOverlays } from './useChapterPicture';

/** The open chapter and the highlights, as a tour would show them. */
export function footageOf({ replay, analysis, story, chapter }: DebriefSession): Footage | undefined {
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
      area: one.box && areaOf(one.box),
      overlays: (speed) => chapterOverlays(replay, debrief, one, !!standing, () => speed),
    };
  };
  const reelOf = (name: string, chapters: Chapter[]): Reel[] =>
    chapters.length > 0 ? [{ name, takes: chapters.map((one) => takeOf(one, chapters)) }] : [];

  const open = chapter.value;
  return {
    words: open && { title: open.title, text: open.summary },
    reels: [
      ...reelOf(t('clips.reel.chapter'), open ? [open] : []),
      ...reelOf(t('clips.reel.highlights'), story.value.highlights),
    ],
  };
}
