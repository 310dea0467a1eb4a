import { rich, t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import { deleteForGood, type Entry, edit } from '../api';
import { Field } from '../Field';
import { FormDialog } from '../FormDialog';

export interface DialogProps {
  entry: Entry;
  onClose: () => void;
}

const LONGEST_DELAY_MINUTES = 24 * 60;

export function AudienceDialog({ entry, onClose }: DialogProps) {
  const minutes = Number(((entry.liveDelaySeconds ?? 0) / 60).toFixed(2));
  const send = (fields: FormData) =>
    edit(entry.id, { liveOpen: fields.has('open'), liveDelaySeconds: Math.round(Number(fields.get('delay')) * 60) });

  return (
    <FormDialog title={t('library.audienceTitle')} confirm={t('common.save')} send={send} onClose={onClose}>
      <label class="check">
        <input name="open" type="checkbox" defaultChecked={entry.liveOpen} />
        {t('library.openToViewers')}
      </label>
      <Field
        label={t('library.delayField')}
        name="delay"
        type="number"
        defaultValue={String(minutes)}
        min="0"
        max={LONGEST_DELAY_MINUTES}
        step="any"
        required
      />
      <small class="muted">{t('library.delayHelp')}</small>
    </FormDialog>
  );
}

export function DeleteDialog({ entry, onClose }: DialogProps) {
  return (
    <FormDialog
      title={t('library.deleteTitle')}
      confirm={t('library.deleteForGood')}
      send={() => deleteForGood(entry.id)}
      onClose={onClose}
    >
      <p>{rich('library.deleteWarning', { title: titleOf(entry) })}</p>
    </FormDialog>
  );
}
