import { useComputed, useSignalEffect } from '@preact/signals';
import { ChevronLeft, ChevronRight, Map as MapIcon, Play, Square, X } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import { IconButton } from '../../ui/IconButton';
import type { DebriefSession } from '../DebriefSession';
import type { Chapter, Debrief } from '../types';
import { Losses } from './Losses';
import { stretchOf } from './pacing';
import { useChapterPicture } from './useChapterPicture';

/** What the room is looking at, under the map and large enough for the back row. */
export function Caption({
  session,
  debrief,
  chapter,
}: {
  session: DebriefSession;
  debrief: Debrief;
  chapter: Chapter;
}) {
  const { tour, story, replay } = session;
  const resting = useComputed(() => {
    const { playback, display } = replay;
    const open = session.chapter.value;
    const atOpening = open && Math.abs(playback.ms.value - session.openingOf(open)) < 1000;
    return !!atOpening && !playback.playing.value && !display.value.squads && !display.value.heat;
  }).value;
  useChapterPicture(session, debrief, chapter, resting);
  const number = story.value?.phaseOf(chapter)?.number;
  const own = session.personsChapters.value;
  const [start, end] = [chapter.startSeconds, chapter.endSeconds].map((seconds) => formatElapsed(seconds * 1000));

  return (
    <section class="chapter-caption" aria-label={t('agenda.chapter')}>
      <ChapterProgress key={chapter.id} session={session} chapter={chapter} />
      <div class="words" aria-live="polite">
        <p class="caption lead">
          {joinFacts(
            number
              ? t('agenda.phaseOf', { number, count: story.value?.phases.length })
              : own.includes(chapter)
                ? t('person.highlightOf', { number: own.indexOf(chapter) + 1, count: own.length })
                : t('agenda.finding'),
            start === end ? start : `${start} – ${end}`,
          )}
          <Losses debrief={debrief} chapter={chapter} />
        </p>
        <h2 class="lead">{chapter.title}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen */}
        <p key={chapter.id} class="summary" tabIndex={0}>
          {chapter.summary}
        </p>
      </div>
      <div class="buttons lead">
        <IconButton
          icon={ChevronLeft}
          label={t('agenda.previousChapter')}
          shortcut="J"
          onClick={() => session.goToChapter(-1)}
        />
        {chapter.type !== 'item' && chapter.type !== 'highlight' && (
          <IconButton
            icon={MapIcon}
            label={t(chapter.type === 'finding' ? 'agenda.showEvidence' : 'agenda.showMap')}
            pressed={resting}
            onClick={() => session.openChapter(chapter)}
          />
        )}
        {tour.current.value ? (
          <IconButton icon={Square} label={t('agenda.stopHere')} onClick={() => tour.end()} />
        ) : (
          <IconButton icon={Play} label={t('agenda.playThisChapter')} onClick={() => session.play([chapter])} />
        )}
        <IconButton
          icon={ChevronRight}
          label={t('agenda.nextChapter')}
          shortcut="K"
          onClick={() => session.goToChapter(1)}
        />
        <IconButton icon={X} label={t('agenda.closeChapter')} shortcut="Esc" onClick={() => session.closeChapter()} />
      </div>
    </section>
  );
}

/** Moved every frame, so it goes around rendering. */
function ChapterProgress({ session, chapter }: { session: DebriefSession; chapter: Chapter }) {
  const { recording, playback } = session.replay;
  const bar = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const { fromMs, toMs } = stretchOf(chapter, recording.span.value, playback.span);
    bar.current?.style.setProperty('scale', `${clamp((playback.ms.value - fromMs) / (toMs - fromMs || 1), 0, 1)} 1`);
  });
  return <div ref={bar} class="progress" />;
}
