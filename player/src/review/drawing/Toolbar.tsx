import { useSignal } from '@preact/signals';
import { Eraser, Lasso, type LucideIcon, MoveUpRight, Pencil, Signature, Type, Undo2, X } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from '../../ui/IconButton';
import { COLOURS, type Colour, SHAPES } from '../notes/types';
import type { Review } from '../Review';
import type { PenMode } from './Pen';

const ICONS: Record<PenMode, LucideIcon> = {
  arrow: MoveUpRight,
  line: Signature,
  area: Lasso,
  text: Type,
  eraser: Eraser,
};
const NAMES: Record<PenMode, string> = { ...SHAPES, eraser: 'Eraser' };
const LENGTHS = { '10 s': 10_000, '1 min': 60_000, '5 min': 300_000, '20 min': 1_200_000, 'To the end': 86_400_000 };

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
        <IconButton icon={Pencil} label="Draw" onClick={toggle} />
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
      <fieldset aria-label="Tool" class={pen.mode.value ? 'armed' : ''}>
        <IconButton icon={X} label="Stop drawing" shortcut="Esc" onClick={close} />
        {(Object.keys(ICONS) as PenMode[]).map((mode) => (
          <IconButton
            key={mode}
            icon={ICONS[mode]}
            label={NAMES[mode]}
            pressed={pen.mode.value === mode}
            onClick={() => {
              pen.mode.value = pen.mode.value === mode ? undefined : mode;
            }}
          />
        ))}
        <IconButton
          icon={Undo2}
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={!notebook.canUndo.value}
          onClick={() => notebook.undo()}
        />
      </fieldset>
      <fieldset aria-label="Colour and time">
        {(Object.keys(COLOURS) as Colour[]).map((colour) => (
          <button
            key={colour}
            type="button"
            class="colour"
            aria-label={colour}
            aria-pressed={pen.colour.value === colour}
            onClick={() => {
              pen.colour.value = colour;
            }}
          >
            <span class="swatch" style={{ background: COLOURS[colour] }} />
          </button>
        ))}
        {replay.playback.loop.value ? (
          <span class="muted">For the loop</span>
        ) : (
          <select
            aria-label="Shown for"
            title="How long a new drawing is shown for"
            value={pen.lastsMs.value}
            onChange={({ currentTarget }) => {
              pen.lastsMs.value = Number(currentTarget.value);
            }}
          >
            {Object.entries(LENGTHS).map(([name, ms]) => (
              <option key={ms} value={ms}>
                {name}
              </option>
            ))}
          </select>
        )}
      </fieldset>
      <p class="muted">{notebook.mayWrite.value ? 'Saved for everyone' : 'Sketches are not saved'}</p>
    </>
  );
}
