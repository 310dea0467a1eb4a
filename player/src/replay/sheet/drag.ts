import { clamp } from '../../mission/clamp';
import type { Sheet } from './Sheet';

/** Less than this is a tap. */
const LEAST_PIXELS = 8;
/** Let go within this share of either end, the sheet goes all the way. Elsewhere it goes one stop on. */
const END_SHARE = 0.3;

/** Lets the sheet be dragged by its bar or by a page's lead. Returns how to stop. */
export function bindDrag(element: HTMLElement, sheet: Sheet): () => void {
  let drag: AbortController | undefined;

  function press({ target, clientY: fromY, pointerId, button }: PointerEvent) {
    if (button !== 0 || !(target as Element).closest('.sheet-bar, .lead')) return;
    drag?.abort();
    drag = new AbortController();
    const { signal } = drag;
    const { height: from, bottom: room } = element.getBoundingClientRect();
    let height = from;

    function move({ clientY }: PointerEvent) {
      if (height === from && Math.abs(clientY - fromY) < LEAST_PIXELS) return;
      // Only now, since it takes the click from whatever was pressed.
      element.setPointerCapture(pointerId);
      height = clamp(from + fromY - clientY, 0, room);
      element.classList.add('dragged');
      element.style.height = `${height}px`;
    }

    function release() {
      drag?.abort();
      element.classList.remove('dragged');
      element.style.height = '';
      if (Math.abs(height - from) < 2 * LEAST_PIXELS) return;
      const left = height > from ? room - height : height;
      sheet.moveBy(Math.sign(height - from) * (left < END_SHARE * room ? 2 : 1));
    }

    addEventListener('pointermove', move, { signal });
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, { signal });
  }

  element.addEventListener('pointerdown', press);
  return () => {
    drag?.abort();
    element.removeEventListener('pointerdown', press);
  };
}
