import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { MAX_TEXT, type Point } from '../notes/types';
import type { Review } from '../Review';

/** Asks for a text's words, where they will stand. */
export function TextPrompt({ review }: { review: Review }) {
  const at = review.pen.textAt.value;
  return at ? <Form review={review} at={at} /> : null;
}

function Form({ review: { pen, replay }, at }: { review: Review; at: Point }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [at]);
  // Read only to be told when the camera moves.
  replay.viewport.moving.value;
  const [x, y] = replay.viewport.renderer?.project({ east: at[0], north: at[1] }) ?? [0, 0];

  return (
    <form
      class="text-prompt floating"
      style={{ left: `clamp(130px, ${x}px, 100% - 130px)`, top: `clamp(30px, ${y}px, 100% - 30px)` }}
      onSubmit={(event) => {
        event.preventDefault();
        pen.write(field.current?.value ?? '');
      }}
    >
      <input
        ref={field}
        type="text"
        aria-label={t('drawing.wordsOnMap')}
        maxLength={MAX_TEXT}
        onKeyDown={({ key }) => key === 'Escape' && pen.write('')}
      />
      <Button label={t('drawing.add')} type="submit" class="primary" />
    </form>
  );
}
