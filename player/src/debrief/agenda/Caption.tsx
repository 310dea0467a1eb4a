import { useSignalEffect } from '@preact/signals';
import { ChevronLeft, ChevronRight, Play, Square, X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatElapsed } from '../../mission/clocks';
import { joined } from '../../mission/log';
import { clamp } from '../../mission/search';
import type { Replay } from '../../replay/Replay';
import { IconButton } from '../../ui/IconButton';
import { killMoment } from '../moments';
import type { Chapter, Debrief } from '../types';
import { drawLosses } from './drawLosses';
import { Losses } from './Losses';
import { stretchOf } from './pacing';

/** What the room is looking at, under the map and large enough for the back row. */
export function Caption({ replay, debrief, chapter }: { replay: Replay; debrief: Debrief; chapter: Chapter }) {
  const { tour, highlights } = replay.debrief;
  const number = highlights.value.indexOf(chapter) + 1;
  useEffect(() => {
    const losses = chapter.kills.map((index) => killMoment(debrief, index));
    return replay.map.overlay({
      beneath: true,
      draw: (sheet, { ms }) =>
        drawLosses(sheet, losses, (ms - replay.startMs) / 1000, replay.playback.speed.peek(), replay.display.peek()),
    });
  }, [replay, debrief, chapter]);
  const [start, end] = [chapter.startSeconds, chapter.endSeconds].map((seconds) => formatElapsed(seconds * 1000));

  return (
    <section class="chapter-caption" aria-label="Chapter">
      <Progress key={chapter.id} replay={replay} chapter={chapter} />
      <div class="words" aria-live="polite">
        <p class="caption">
          {joined(
            number > 0 && `Highlight ${number} of ${highlights.value.length}`,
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
          label="Previous chapter"
          shortcut="J"
          onClick={() => replay.debrief.goToChapter(-1)}
        />
        {tour.stop.value ? (
          <IconButton icon={Square} label="Stop here" onClick={() => tour.end()} />
        ) : (
          <IconButton icon={Play} label="Play this chapter" onClick={() => replay.debrief.play([chapter])} />
        )}
        <IconButton
          icon={ChevronRight}
          label="Next chapter"
          shortcut="K"
          onClick={() => replay.debrief.goToChapter(1)}
        />
        <IconButton icon={X} label="Close the chapter" shortcut="Esc" onClick={() => replay.debrief.closeChapter()} />
      </div>
    </section>
  );
}

/** Moved every frame, so it goes around rendering. */
function Progress({ replay: { recording, playback }, chapter }: { replay: Replay; chapter: Chapter }) {
  const bar = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const { fromMs, toMs } = stretchOf(chapter, recording.span.value);
    bar.current?.style.setProperty('scale', `${clamp((playback.ms.value - fromMs) / (toMs - fromMs || 1), 0, 1)} 1`);
  });
  return <div ref={bar} class="progress" />;
}
