import type { Pixel } from '../rendering/Surface';

const TAP_PIXELS = 5;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PIXELS_A_LINE = 30;

export interface Gestures {
  /** Returns whether a tool takes the press, and the drag that follows. */
  press(at: Pixel): boolean;
  toolDrag(at: Pixel, released: boolean): void;
  tap(at: Pixel): void;
  hover(at: Pixel | undefined): void;
  /** `turns` if it is with the right button, or with Shift or Ctrl. */
  drag(from: Pixel, to: Pixel, turns: boolean): void;
  /** Two fingers: their spread as a factor, their twist in degrees, and how far both went down. */
  pinch(factor: number, degrees: number, down: number): void;
  wheel(factor: number, at: Pixel): void;
  end(): void;
}

/** Tells what the mouse and fingers do on an element, for as long as that lasts. */
export function watchGestures(element: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Pixel>();
  let state: 'pressed' | 'dragging' | 'tool' = 'pressed';
  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => [offsetX, offsetY];

  element.addEventListener('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    if (pointers.size === 1) state = event.button === 0 && gestures.press(pixelOf(event)) ? 'tool' : 'pressed';
  });
  element.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from || state === 'tool') gestures.hover(to);
    if (!from || (state === 'pressed' && Math.hypot(to[0] - from[0], to[1] - from[1]) < TAP_PIXELS)) return;
    pointers.set(event.pointerId, to);
    if (state === 'tool') return gestures.toolDrag(to, false);
    state = 'dragging';
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (!other) return gestures.drag(from, to, event.buttons > 1 || event.shiftKey || event.ctrlKey);
    const [before, after] = [from, to].map(([x, y]) => [y - other[1], x - other[0]] as const);
    const twist = ((((Math.atan2(...after) - Math.atan2(...before)) * 180) / Math.PI + 540) % 360) - 180;
    gestures.pinch(Math.hypot(...after) / Math.max(1, Math.hypot(...before)), twist, (to[1] - from[1]) / 2);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    element.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
      if (state === 'tool') gestures.toolDrag(pixelOf(event), true);
      else if (state === 'dragging') gestures.end();
      else if (type === 'pointerup' && event.button === 0) gestures.tap(pixelOf(event));
    });
  }
  element.addEventListener('pointerleave', () => gestures.hover(undefined));
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    gestures.wheel(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), pixelOf(event));
  });
}
