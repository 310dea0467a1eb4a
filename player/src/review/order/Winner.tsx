import { useSignal } from '@preact/signals';
import { t } from '../../messages/t';
import { Select } from '../../ui/Select';
import { reasonFor } from '../notes/reasonFor';
import { nameWinner } from './api';
import type { OrderSession } from './OrderSession';

/** The winner is a correction of the recording, as a trim is, so that every page and export names the same one. */
export function Winner({ session: { replay, reload } }: { session: OrderSession }) {
  const { manifest, roster } = replay.recording;
  const { winner: reported, corrections } = manifest.value;
  const saving = useSignal<string | undefined>(undefined);
  const fault = useSignal('');
  const nameOf = (key: string) => roster.value.faction(key).name;
  const named = corrections?.winner ?? null;

  async function choose(value: string) {
    saving.value = value;
    fault.value = '';
    try {
      await nameWinner(replay.details.value?.id ?? '', JSON.parse(value));
      await reload?.();
    } catch (error) {
      fault.value = t('order.winnerFailed', { reason: reasonFor(error) });
    }
    saving.value = undefined;
  }

  const choices: [string | null, string][] = [
    [null, reported ? t('order.winnerAsReported', { name: nameOf(reported) }) : t('order.winnerNotNamed')],
    ...roster.value.factions.flatMap(({ key, name }): [string, string][] => (key ? [[key, name]] : [])),
    ['', t('order.nobodyWon')],
  ];
  return (
    <div class="field">
      <label class="caption" for="order-winner">
        {t('details.winner')}
      </label>
      <Select
        id="order-winner"
        value={saving.value ?? JSON.stringify(named && roster.value.faction(named).key)}
        options={choices.map(([key, name]) => [JSON.stringify(key), name])}
        onChoose={choose}
      />
      {fault.value && <span role="alert">{fault.value}</span>}
    </div>
  );
}
