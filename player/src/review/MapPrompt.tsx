import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Viewport } from '../rendering/Viewport';
import type { Point } from './notes/types';

interface Props {
  viewport: Viewport;
  at: Point;
  label: string;
  words?: string;
  maxLength: number;
  /** Is given no words if the viewer gives up. */
  onDone(words: string): void;
  /** Its buttons. */
  children: ComponentChildren;
}

/** Asks for words, where they will stand on the map. */
export function MapPrompt({ viewport, at, label, words, maxLength, onDone, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [at]);
  // Read only to be told when the camera moves.
  viewport.moving.value;
  const [x, y] = viewport.renderer?.project({ east: at[0], north: at[1] }) ?? [0, 0];

  return (
    <form
      class="text-prompt floating"
      style={{ left: `clamp(130px, ${x}px, 100% - 130px)`, top: `clamp(30px, ${y}px, 100% - 30px)` }}
      onSubmit={(event) => {
        event.preventDefault();
        onDone(field.current?.value ?? '');
      }}
    >
      <input
        ref={field}
        type="text"
        aria-label={label}
        defaultValue={words}
        maxLength={maxLength}
        onKeyDown={({ key }) => key === 'Escape' && onDone('')}
      />
      {children}
    </form>
  );
}
