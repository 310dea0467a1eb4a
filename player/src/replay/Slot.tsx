import { Fragment } from 'preact';
import type { SlotName } from './Feature';
import type { Replay } from './Replay';

/** Whatever the features put in one place of the page. */
export function Slot({ replay, name }: { replay: Replay; name: SlotName }) {
  return replay.features.value.map(({ slots }, index) => <Fragment key={index}>{slots?.[name]}</Fragment>);
}
