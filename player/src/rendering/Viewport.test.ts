import { expect, it } from 'vitest';
import { type Size, Viewport } from './Viewport';

function screen(size: Size): Viewport {
  const viewport = new Viewport({ onPick() {}, onDrag() {} });
  viewport.size.value = size;
  return viewport;
}

it('shows on a phone all the ground that a desktop showed, and passes on no more until it zooms', () => {
  const [desktop, phone] = [screen([1200, 600]), screen([400, 700])];
  const camera = { east: 1000, north: 2000, metresPerPixel: 2 };
  desktop.moveTo(camera);
  phone.show(desktop.area);
  expect(phone.camera).toEqual({ ...camera, metresPerPixel: 6 });

  desktop.show(phone.area);
  expect(desktop.camera).toEqual(camera);

  phone.moveTo({ ...camera, metresPerPixel: 3 });
  expect(phone.area).toEqual({ east: 1000, north: 2000, width: 1200, height: 2100 });
});
