import { useSignal } from '@preact/signals';
import { GripVertical, Pencil, Trash2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { IconButton } from '../../ui/IconButton';
import { moveStep } from './edits';
import type { OrderSession } from './OrderSession';
import { StepForm } from './StepForm';
import { formatWhen } from './stepView';
import type { Step } from './types';
import { useDragToReorder } from './useDragToReorder';

export function StepList({ session, steps }: { session: OrderSession; steps: Step[] }) {
  const { book, editing, slideshow, replay } = session;
  const mayWrite = book.mayWrite.value;
  const moved = useSignal('');
  const focused = useRef<HTMLElement | undefined>(undefined);
  const { drag, start } = useDragToReorder(move);
  // An element loses the focus when it is moved.
  useLayoutEffect(() => {
    focused.current?.focus();
    focused.current = undefined;
  });

  function move(id: string, to: number) {
    if (!steps[to] || steps[to].id === id) return;
    focused.current = document.activeElement as HTMLElement;
    book.edit(moveStep(id, to));
    moved.value = t('order.movedTo', { number: to + 1, count: steps.length });
  }

  function onHandleKey(event: KeyboardEvent, id: string, index: number) {
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: steps.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(id, to);
  }

  function dragClass(index: number) {
    if (index === drag?.from) return 'dragged';
    if (index === drag?.to) return drag.to < drag.from ? 'drop-above' : 'drop-below';
  }

  return (
    <>
      <ol class="steps" aria-label={t('order.steps')}>
        {steps.map((step, index) => (
          <li key={step.id} class={dragClass(index)}>
            {mayWrite && (
              <button
                type="button"
                class="icon-button handle"
                aria-label={t('order.move', { title: step.title })}
                title={t('order.moveHint')}
                onPointerDown={(press) => start(step.id, press)}
                onKeyDown={(event) => onHandleKey(event, step.id, index)}
              >
                <GripVertical size={16} aria-hidden="true" />
              </button>
            )}
            <button type="button" class="step" onClick={() => slideshow.preview(step)}>
              <span class="title">
                <span class="muted">{index + 1}</span> {step.title}
              </span>
              <span class="muted">{formatWhen(step, replay.startMs)}</span>
              {step.comment && editing.value !== step.id && <span class="comment">{step.comment}</span>}
            </button>
            {mayWrite && (
              <>
                <IconButton
                  icon={Pencil}
                  label={t('order.edit', { title: step.title })}
                  pressed={editing.value === step.id}
                  onClick={() => {
                    editing.value = editing.value === step.id ? undefined : step.id;
                  }}
                />
                <IconButton
                  icon={Trash2}
                  label={t('order.drop', { title: step.title })}
                  onClick={() => session.drop(step)}
                />
              </>
            )}
            {mayWrite && editing.value === step.id && (
              <StepForm session={session} step={step} onMove={(by) => move(step.id, index + by)} />
            )}
          </li>
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {moved.value}
      </p>
    </>
  );
}
