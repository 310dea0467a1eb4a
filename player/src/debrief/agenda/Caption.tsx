import { useSignalEffect } from '@preact/signals';
import { ChevronLeft, ChevronRight, Play, Square, X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { clamp } from '../../mission/clamp';
import { formatElapsed } from '../../mission/clocks';
import { IconButton } from '../../ui/IconButton';
import type { DebriefSession } from '../DebriefSession';
import { killMoment } from '../moments';
import type { Chapter, Debrief } from '../types';
import { drawLosses } from './drawLosses';
import { Losses } from './Losses';
import { stretchOf } from './pacing';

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
  const { tour, highlights } = session;
  const number = highlights.value.indexOf(chapter) + 1;
  useEffect(() => {
    const losses = chapter.kills.map((index) => killMoment(debrief, index));
    return session.replay.viewport.overlay({
      beneath: true,
      draw: (surface, { ms }) =>
        drawLosses(
          surface,
          losses,
          (ms - session.replay.startMs) / 1000,
          session.replay.playback.speed.peek(),
          session.replay.display.peek(),
        ),
    });
  }, [session, debrief, chapter]);
  const [start, end] = [chapter.startSeconds, chapter.endSeconds].map((seconds) => formatElapsed(seconds * 1000));

  return (
    <section class="chapter-caption" aria-label={t('agenda.chapter')}>
      <ChapterProgress key={chapter.id} session={session} chapter={chapter} />
      <div class="words" aria-live="polite">
        <p class="caption">
          {joinFacts(
            number > 0 && t('agenda.highlightOf', { number, count: highlights.value.length }),
            start === end ? start : `${start} – ${end}`,
          )}
          <Losses debrief={debrief} chapter={chapter} />
        </p>
        <h2>{chapter.title}</h2>
        <p class="summary">{chapter.summary}</p>
      </div>
      <div class="buttons">
        <IconButton
          icon={ChevronLeft}
          label={t('agenda.previousChapter')}
          shortcut="J"
          onClick={() => session.goToChapter(-1)}
        />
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
