import { useSignal } from '@preact/signals';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { refresh } from '../remote';
import { useSubmit } from '../useSubmit';
import { type Logger, type SettingName, saveSettings } from './api';

const FIELDS = ['server', 'port', 'captureInterval', 'startDelay', 'tempFolder', 'archiveFolder'] as const;

/** The logger's settings. It sends only those that were edited, so that it undoes no other admin's change. */
export function LoggerForm({ settings, configFile, needsRestart }: Logger) {
  const edits = useSignal<Record<string, string>>({});
  const saved = useSignal(false);
  const { busy, fault, onSubmit } = useSubmit(async () => {
    await saveSettings(edits.value);
    edits.value = {};
    saved.value = true;
    refresh();
    return undefined;
  });
  const shown = (name: SettingName) => edits.value[name] ?? settings[name].value;
  const hint = (name: SettingName) => {
    const source = settings[name].overriddenBy;
    return source ? t('logger.overridden', { source }) : t(`logger.help.${name}`);
  };

  function edit(name: SettingName, value: string) {
    edits.value = { ...edits.value, [name]: value };
    saved.value = false;
  }

  return (
    <form class="form sheet logger-form" onSubmit={onSubmit}>
      {FIELDS.map((name) => (
        <label key={name}>
          {t(`logger.setting.${name}`)}
          <input
            type="text"
            spellcheck={false}
            value={shown(name)}
            disabled={!!settings[name].overriddenBy}
            onInput={({ currentTarget }) => edit(name, currentTarget.value)}
          />
          <small class="muted">{hint(name)}</small>
        </label>
      ))}
      <label class="check">
        <input
          type="checkbox"
          checked={shown('autoStart') === 'true'}
          disabled={!!settings.autoStart.overriddenBy}
          onChange={({ currentTarget }) => edit('autoStart', String(currentTarget.checked))}
        />
        {t('logger.setting.autoStart')} <small class="muted">{hint('autoStart')}</small>
      </label>
      {needsRestart && <p class="alert">{t('logger.needsRestart')}</p>}
      <footer>
        <Button label={t('common.save')} type="submit" class="primary" aria-disabled={busy} />
        <p role="status" class={fault ? 'danger' : 'muted'}>
          {fault ?? t(saved.value ? 'logger.savedTo' : 'logger.savesTo', { file: configFile })}
        </p>
      </footer>
    </form>
  );
}
