import { expect, it } from 'vitest';
import type { Place } from '../mission/grid';
import { meet, type Rect, rectOf } from './clearArea';
import { areaOf } from './framing';
import { type Size, Viewport } from './Viewport';

function screen(size: Size, selected?: Place): Viewport {
  const viewport = new Viewport({ onPick() {}, onDrag() {}, selectedPlace: () => selected });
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

const FIGHT = { area: areaOf([0, 0, 900, 600]), margin: 1, closest: 0.4 };
const TOOLS: Rect = [340, 18, 384, 196];

it('keeps its subject in the part that shows as the map changes, until the camera is moved', () => {
  const phone = screen([390, 480]);
  phone.frame(FIGHT);
  expect(phone.camera).toEqual({ east: 450, north: 300, metresPerPixel: 2.5 });

  const rooms: [Size, Rect[]][] = [
    [[390, 480], [TOOLS]],
    [[390, 200], [TOOLS]],
    [
      [740, 206],
      [
        [0, 146, 300, 206],
        [690, 18, 734, 196],
      ],
    ],
  ];
  for (const [size, covers] of rooms) {
    phone.setRoom(size, covers);
    const rect = rectOf(FIGHT.area, phone.camera, size);
    expect(covers.filter((cover) => meet(cover, rect))).toEqual([]);
    expect(Math.min(rect[0], rect[1], size[0] - rect[2], size[1] - rect[3])).toBeGreaterThanOrEqual(0);
    expect(Math.max(rect[2] - rect[0], rect[3] - rect[1])).toBeGreaterThan(280);
  }

  const own = { east: 5, north: 5, metresPerPixel: 1 };
  phone.moveTo(own);
  phone.setRoom([390, 200], [TOOLS]);
  expect(phone.camera).toEqual(own);
});

it('leaves the ground under a tool where it is when something comes to cover the subject', () => {
  const phone = screen([390, 480]);
  phone.frame(FIGHT);
  const { camera } = phone;
  phone.tool.value = { press() {}, drag() {}, release() {} };
  phone.setRoom([390, 480], [TOOLS]);
  expect(phone.camera).toEqual(camera);
});

it('goes after the selection only if the map’s shrinking has hidden it', () => {
  const northAfterShrinking = (north: number) => {
    const phone = screen([390, 480], { east: 0, north });
    phone.moveTo({ east: 0, north: 0, metresPerPixel: 1 });
    phone.setRoom([390, 300], []);
    return phone.camera.north;
  };
  expect([-100, -200, -900].map(northAfterShrinking)).toEqual([0, -200, 0]);
});
