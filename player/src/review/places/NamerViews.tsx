import { MapPinPlus, Trash2 } from 'lucide-preact';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { MapPrompt } from '../MapPrompt';
import { MAX_PLACE_NAME } from '../notes/types';
import type { Review } from '../Review';

export function NamerButton({ review: { namer, notebook } }: { review: Review }) {
  if (!notebook.mayWrite.value) return null;
  const inHand = namer.inHand.value;
  return (
    <div class="namer">
      <IconButton icon={MapPinPlus} label={t('places.nameAPlace')} pressed={inHand} onClick={() => namer.toggle()} />
      {inHand && <p class="floating">{t('places.help')}</p>}
    </div>
  );
}

export function NamePrompt({ review: { namer, replay } }: { review: Review }) {
  const place = namer.editing.value;
  return place ? (
    <MapPrompt
      key={place.id}
      viewport={replay.viewport}
      at={place.at}
      label={t('places.name')}
      words={place.name}
      maxLength={MAX_PLACE_NAME}
      onDone={(words) => namer.write(words)}
    >
      <Button label={t('common.save')} type="submit" class="primary" />
      {place.name && <IconButton icon={Trash2} label={t('places.remove')} onClick={() => namer.remove(place)} />}
    </MapPrompt>
  ) : null;
}
