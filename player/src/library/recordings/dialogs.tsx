import { rich, t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import { deleteForGood, type Edit, type Entry, edit } from '../api';
import { Field, SelectField } from '../Field';
import { FormDialog } from '../FormDialog';
import { localDateTime } from '../wording';

export interface DialogProps {
  entry: Entry;
  onClose: () => void;
}

const KILL_CHOICES = ['shown', 'hidden', 'default'] as const;
const LONGEST_TEXT = 500;
const LONGEST_DELAY_MINUTES = 24 * 60;

export function EditDialog({ entry, onClose }: DialogProps) {
  const started = localDateTime(entry.startedAt);
  const killsBefore = entry.hideKills ? 'hidden' : 'shown';

  // Only what was changed is sent, so the rest stays as recorded, to the second.
  function send(fields: FormData) {
    const [title, tag, date, kills] = ['title', 'tag', 'date', 'kills'].map((name) => String(fields.get(name)).trim());
    const changes: Edit = {};
    if (title !== entry.title) changes.title = title || null;
    if (tag !== entry.tag) changes.tag = tag;
    if (date !== started) changes.startedAt = date ? new Date(date).toISOString() : null;
    if (kills !== killsBefore) changes.hideKills = kills === 'default' ? null : kills === 'hidden';
    return edit(entry.id, changes);
  }

  return (
    <FormDialog title={t('library.editRecording')} confirm={t('common.save')} send={send} onClose={onClose}>
      <Field label={t('library.title')} name="title" defaultValue={entry.title} maxLength={LONGEST_TEXT} />
      <Field label={t('library.tag')} name="tag" defaultValue={entry.tag} maxLength={LONGEST_TEXT} />
      <Field
        label={t('library.startedField')}
        name="date"
        type="datetime-local"
        defaultValue={started}
        max="9999-12-31T23:59"
      />
      <small class="muted">{t('library.emptyFieldHelp')}</small>
      <SelectField
        label={t('library.killCounts')}
        name="kills"
        initial={killsBefore}
        options={KILL_CHOICES.map((choice) => [choice, t(`library.kills.${choice}`)])}
      />
    </FormDialog>
  );
}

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
