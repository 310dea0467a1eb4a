import { t } from '../../messages/t';
import { type Edit, edit } from '../api';
import { Field, SelectField } from '../Field';
import { FormDialog } from '../FormDialog';
import type { DialogProps } from './dialogs';
import { changedStart, changedTrim, startFields, trimFields } from './edits';
import { changedSides, SideFields, useFactions } from './SideFields';

const KILL_CHOICES = ['shown', 'hidden', 'default'] as const;
const HISTORY_CHOICES = { default: null, counted: true, leftOut: false };
const LONGEST_TEXT = 500;
const ELAPSED = String.raw`\s*(\d+:[0-5]\d|\d+):[0-5]\d\s*`;

type HistoryChoice = keyof typeof HISTORY_CHOICES;

export function EditDialog({ entry, onClose }: DialogProps) {
  const [date, time] = startFields(entry);
  const [from, to] = trimFields(entry);
  const killsBefore = entry.hideKills ? 'hidden' : 'shown';
  const historyChoices = Object.keys(HISTORY_CHOICES) as HistoryChoice[];
  const historyBefore = historyChoices.find((choice) => HISTORY_CHOICES[choice] === entry.inHistory) ?? 'default';
  const isReady = entry.status === 'ready';
  const factions = useFactions(entry);

  // Only what was changed is sent, so the rest stays as recorded, to the second.
  function send(fields: FormData) {
    const text = (name: string) => String(fields.get(name) ?? '').trim();
    const changes: Edit = {
      ...changedStart(entry, text('date'), text('time')),
      ...changedTrim(entry, text('from'), text('to')),
      ...(factions.value && changedSides(entry, factions.value, text)),
    };
    if (text('title') !== entry.title) changes.title = text('title') || null;
    if (text('tag') !== entry.tag) changes.tag = text('tag');
    if (text('kills') !== killsBefore)
      changes.hideKills = text('kills') === 'default' ? null : text('kills') === 'hidden';
    if (text('history') !== historyBefore) changes.inHistory = HISTORY_CHOICES[text('history') as HistoryChoice];
    return edit(entry.id, changes);
  }

  const elapsed = { pattern: ELAPSED, title: t('library.trimFormat'), autoComplete: 'off' };
  return (
    <FormDialog title={t('library.editRecording')} confirm={t('common.save')} send={send} onClose={onClose}>
      <Field label={t('library.title')} name="title" defaultValue={entry.title} maxLength={LONGEST_TEXT} />
      <Field label={t('library.tag')} name="tag" defaultValue={entry.tag} maxLength={LONGEST_TEXT} />
      <div class="pair">
        <Field label={t('library.dateField')} name="date" type="date" defaultValue={date} max="8999-12-31" />
        <Field label={t('library.timeField')} name="time" type="time" defaultValue={time} />
      </div>
      <small class="muted">{t('library.emptyFieldHelp')}</small>
      <div class="pair">
        <SelectField
          label={t('library.killCounts')}
          name="kills"
          initial={killsBefore}
          options={KILL_CHOICES.map((choice) => [choice, t(`library.kills.${choice}`)])}
        />
        <SelectField
          label={t('library.historyField')}
          name="history"
          initial={historyBefore}
          options={historyChoices.map((choice) => [choice, t(`library.history.${choice}`)])}
        />
      </div>
      {isReady && (
        <>
          <fieldset>
            <legend class="caption">{t('library.trim')}</legend>
            <div class="pair">
              <Field
                label={t('library.trimFrom')}
                name="from"
                defaultValue={from}
                placeholder={t('library.trimStart')}
                {...elapsed}
              />
              <Field
                label={t('library.trimTo')}
                name="to"
                defaultValue={to}
                placeholder={t('library.trimEnd')}
                {...elapsed}
              />
            </div>
            <small class="muted">{t('library.trimHelp')}</small>
          </fieldset>
          <SideFields entry={entry} factions={factions} />
        </>
      )}
    </FormDialog>
  );
}
