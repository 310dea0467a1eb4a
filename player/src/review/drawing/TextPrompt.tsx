import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { MapPrompt } from '../MapPrompt';
import { MAX_TEXT } from '../notes/types';
import type { Review } from '../Review';

export function TextPrompt({ review: { pen, replay } }: { review: Review }) {
  const at = pen.textAt.value;
  return at ? (
    <MapPrompt
      viewport={replay.viewport}
      at={at}
      label={t('drawing.wordsOnMap')}
      maxLength={MAX_TEXT}
      onDone={(words) => pen.write(words)}
    >
      <Button label={t('drawing.add')} type="submit" class="primary" />
    </MapPrompt>
  ) : null;
}
