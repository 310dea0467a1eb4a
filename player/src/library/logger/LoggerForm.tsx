import { useSignal } from '@preact/signals';
import { refresh } from '../remote';
import { useSubmit } from '../useSubmit';
import { type Logger, type SettingName, saveSettings } from './api';

const FIELDS: { name: SettingName; label: string; help: string }[] = [
  { name: 'server', label: 'Server', help: 'HOST, HOST:PORT or athena://HOST:PORT. Put commas between several.' },
  { name: 'port', label: 'Port', help: 'For each server that is given without one.' },
  {
    name: 'captureInterval',
    label: 'Capture interval',
    help: 'Seconds between the frames that are kept. 0 keeps all.',
  },
  {
    name: 'startDelay',
    label: 'Capture delay',
    help: 'Minutes to skip of each mission. -1 waits for a start command.',
  },
  { name: 'tempFolder', label: 'Temp folder', help: 'Holds running missions, which follow it if it changes.' },
  {
    name: 'archiveFolder',
    label: 'Archive folder',
    help: 'Holds finished recordings. Move them yourself if it changes.',
  },
];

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
  const hint = (name: SettingName, help: string) =>
    settings[name].overriddenBy ? `Set by ${settings[name].overriddenBy}, so it cannot be changed here.` : help;

  function edit(name: SettingName, value: string) {
    edits.value = { ...edits.value, [name]: value };
    saved.value = false;
  }

  return (
    <form class="form sheet logger-form" onSubmit={onSubmit}>
      {FIELDS.map(({ name, label, help }) => (
        <label key={name}>
          {label}
          <input
            type="text"
            spellcheck={false}
            value={shown(name)}
            disabled={!!settings[name].overriddenBy}
            onInput={({ currentTarget }) => edit(name, currentTarget.value)}
          />
          <small class="muted">{hint(name, help)}</small>
        </label>
      ))}
      <label class="check">
        <input
          type="checkbox"
          checked={shown('autoStart') === 'true'}
          disabled={!!settings.autoStart.overriddenBy}
          onChange={({ currentTarget }) => edit('autoStart', String(currentTarget.checked))}
        />
        AutoStart <small class="muted">{hint('autoStart', 'Connect as soon as Hotwash starts.')}</small>
      </label>
      {needsRestart && <p class="alert">The new folders are used from the next start of Hotwash.</p>}
      <footer>
        <button type="submit" class="primary" aria-disabled={busy}>
          Save
        </button>
        <p role="status" class={fault ? 'danger' : 'muted'}>
          {fault ?? `${saved.value ? 'Saved' : 'Saves'} to ${configFile}`}
        </p>
      </footer>
    </form>
  );
}
