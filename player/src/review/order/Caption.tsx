import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { Panel } from '../../replay/sheet/Panel';
import { IconButton } from '../../ui/IconButton';
import { ActionList } from './Actions';
import type { OrderSession } from './OrderSession';
import { ACTIONS, INTENT } from './Slideshow';
import { formatWhen } from './stepView';
import type { Order } from './types';

/** Clickers send one pair or the other. */
const DIRECTIONS: Record<string, 1 | -1> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** The step being presented. On a desk it takes the top bar's place. Its styles clear the rest of the screen. */
export function Caption({ session }: { session: OrderSession }) {
  return session.slideshow.presentedId.value && session.book.order.value ? (
    <Presented session={session} order={session.book.order.value} />
  ) : null;
}

function Presented({ session: { slideshow, replay }, order }: { session: OrderSession; order: Order }) {
  const [slides, index] = [slideshow.slides.value, slideshow.index.value];
  const slide = slides[index];
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key, target, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
      const isTyping = target instanceof Element && target.closest('input[type=text], input[type=search], textarea');
      if (shiftKey || ctrlKey || metaKey || altKey || isTyping) return;
      if (document.querySelector('dialog[open], :popover-open')) return;
      if (DIRECTIONS[key] && !repeat) slideshow.move(DIRECTIONS[key]);
      else if (key === ' ' && !(target instanceof Element && target.matches('button, input, select')))
        slideshow.playOrPause();
      else if (key === 'Escape' && !replay.viewport.tool.value) slideshow.end();
      else if (!DIRECTIONS[key]) return;
      event.preventDefault();
      event.stopPropagation();
    }
    // Before the player's own shortcuts.
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [slideshow, replay]);

  // Numbered as in the list and the report.
  const number = order.steps.indexOf(slide) + 1;
  return (
    <Panel replay={replay} id="step" class="step-caption fits" label={t('order.step')} kind="pinned">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls. */}
      <div class="words" aria-live="polite" tabIndex={0}>
        {number > 0 && (
          <p class="caption">
            {joinFacts(t('order.stepOf', { number, count: order.steps.length }), formatWhen(slide, replay.startMs))}
          </p>
        )}
        <h1 class="lead">{slide?.title ?? t('order.stepMissing')}</h1>
        {slide?.id === INTENT && <Intent order={order} />}
        {slide?.id === ACTIONS && <ActionList actions={order.actions} />}
        {slide?.text && <p>{slide.text}</p>}
        {slide?.comment && <p class="comment">{slide.comment}</p>}
      </div>
      <div class="buttons lead">
        <IconButton icon={X} label={t('order.stopPresenting')} shortcut="Esc" onClick={() => slideshow.end()} />
        <IconButton
          icon={ChevronLeft}
          label={t('order.previousStep')}
          shortcut="←"
          disabled={index === 0}
          onClick={() => slideshow.move(-1)}
        />
        <IconButton
          icon={replay.playback.playing.value ? Pause : Play}
          label={replay.playback.playing.value ? t('order.pauseStep') : t('order.playStep')}
          shortcut={t('replay.spaceKey')}
          onClick={() => slideshow.playOrPause()}
        />
        <IconButton
          icon={ChevronRight}
          class="primary"
          label={t('order.nextStep')}
          shortcut="→"
          disabled={index === slides.length - 1}
          onClick={() => slideshow.move(1)}
        />
      </div>
    </Panel>
  );
}

export function Intent({ order: { missionStatement, intent } }: { order: Order }) {
  const given = Object.entries({ [t('order.mission')]: missionStatement, [t('order.intent')]: intent }).filter(
    ([, words]) => words.trim(),
  );
  if (given.length === 0) return null;
  return (
    <dl class="intent">
      {given.map(([label, words]) => (
        <div key={label}>
          <dt class="caption">{label}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
