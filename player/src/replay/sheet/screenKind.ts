import { signal } from '@preact/signals';

const small = matchMedia('(max-width: 760px), (max-height: 479px)');
const sideways = matchMedia('(min-width: 600px) and (max-height: 479px)');
const read = () => (sideways.matches ? 'phone sideways' : small.matches ? 'phone upright' : 'desk');

/** Which layout the player has. These are also its classes, by which the styles tell. */
export const screenKind = signal(read());

for (const query of [small, sideways]) {
  query.addEventListener('change', () => {
    screenKind.value = read();
  });
}

export function isPhone(): boolean {
  return screenKind.value !== 'desk';
}
