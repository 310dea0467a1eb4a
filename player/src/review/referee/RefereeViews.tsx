import { Scale } from 'lucide-preact';
import { t } from '../../messages/t';
import type { Replay } from '../../replay/Replay';
import { IconButton } from '../../ui/IconButton';
import { useLatest } from '../../ui/useLatest';
import type { Review } from '../Review';
import { keyOfPerson } from './parties';

/** Opens with whoever is selected as the first party. */
export function RefereeButton({ replay }: { replay: Replay }) {
  const open = !!replay.display.value.referee;
  function toggle() {
    const selected = replay.selected.value && keyOfPerson(replay.selected.value);
    replay.change({ referee: open ? undefined : `fire-${selected ?? ''}` });
  }
  return <IconButton icon={Scale} label={t('referee.title')} pressed={open} onClick={toggle} />;
}

export function RefereeView({ review }: { review: Review }) {
  const open = !!review.replay.display.value.referee;
  const loaded = useLatest(() => (open ? import('./RefereePanel') : undefined), [open]);
  return open && loaded ? <loaded.RefereePanel review={review} /> : null;
}
