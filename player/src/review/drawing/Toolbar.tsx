import { useSignal } from '@preact/signals';
import { Eraser, Lasso, type LucideIcon, MoveUpRight, Pencil, Route, Signature, Type, Undo2, X } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../messages/t';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import { COLOURS, type Colour } from '../notes/types';
import { NamerButton } from '../places/NamerViews';
import type { Review } from '../Review';
import type { PenMode } from './Pen';

const ICONS: Record<PenMode, LucideIcon> = {
  arrow: MoveUpRight,
  line: Signature,
  area: Lasso,
  text: Type,
  eraser: Eraser,
};

const LENGTHS: [ms: number, label: string][] = [
  [10_000, t('unit.seconds', { seconds: 10 })],
  ...[1, 5, 20].map((minutes): [number, string] => [minutes * 60_000, t('unit.minutes', { minutes })]),
  [86_400_000, t('drawing.toEnd')],
];

export function Toolbar({ review }: { review: Review }) {
  const open = useSignal(false);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <div class="drawing-tools floating">
      {open.value ? (
        <Tools review={review} close={toggle} />
      ) : (
        <>
          <IconButton icon={Pencil} label={t('drawing.draw')} onClick={toggle} />
          <NamerButton review={review} />
        </>
      )}
    </div>
  );
}

function Tools({ review, close }: { review: Review; close: () => void }) {
  const { pen, notebook, replay } = review;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.target instanceof Element && event.target.closest('input, textarea, dialog, [popover]')) return;
      if (event.key === 'Escape') close();
      else if (event.key === 'z' && (event.ctrlKey || event.metaKey)) notebook.undo();
      else return;
      event.preventDefault();
    }
    pen.mode.value = 'arrow';
    review.showsDrawings.value = true;
    // Before the player's own shortcuts.
    addEventListener('keydown', onKey, true);
    return () => {
      removeEventListener('keydown', onKey, true);
      pen.mode.value = undefined;
    };
  }, [review]);

  return (
    <>
      <fieldset aria-label={t('drawing.tool')}>
        <IconButton icon={X} label={t('drawing.stopDrawing')} shortcut="Esc" onClick={close} />
        {(Object.keys(ICONS) as PenMode[]).map((mode) => (
          <IconButton
            key={mode}
            icon={ICONS[mode]}
            label={t(`penMode.${mode}`)}
            pressed={pen.mode.value === mode}
            onClick={() => {
              pen.mode.value = pen.mode.value === mode ? undefined : mode;
            }}
          />
        ))}
        <IconButton
          icon={Undo2}
          label={t('common.undo')}
          shortcut="Ctrl+Z"
          disabled={!notebook.canUndo.value}
          onClick={() => notebook.undo()}
        />
      </fieldset>
      <fieldset aria-label={t('drawing.colourAndTime')}>
        {(Object.keys(COLOURS) as Colour[]).map((colour) => (
          <button
            key={colour}
            type="button"
            class="colour"
            aria-label={t(`colour.${colour}`)}
            aria-pressed={pen.colour.value === colour}
            onClick={() => {
              pen.colour.value = colour;
            }}
          >
            <span class="swatch" style={{ background: COLOURS[colour] }} />
          </button>
        ))}
        <IconButton
          icon={Route}
          label={t('plan.drawPlan')}
          pressed={pen.plans.value}
          onClick={() => {
            pen.plans.value = !pen.plans.value;
          }}
        />
        {pen.plans.value || replay.playback.loop.value ? (
          <span class="muted">{pen.plans.value ? t('plan.plan') : t('drawing.forLoop')}</span>
        ) : (
          <Select
            aria-label={t('drawing.shownFor')}
            title={t('drawing.shownForHint')}
            value={pen.lastsMs.value}
            options={LENGTHS}
            onChoose={(ms) => {
              pen.lastsMs.value = Number(ms);
            }}
          />
        )}
      </fieldset>
      <p class="muted">{notebook.mayWrite.value ? t('drawing.savedForEveryone') : t('drawing.sketchesAreNotSaved')}</p>
    </>
  );
}
