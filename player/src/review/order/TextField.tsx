import { useSignal } from '@preact/signals';
import { t } from '../../messages/t';

interface Props {
  label: string;
  value: string;
  maxLength: number;
  onChange: (value: string) => void;
  placeholder?: string;
  /** For several lines. */
  rows?: number;
  /** If it is emptied, its last words stay until there are new ones. */
  required?: boolean;
  hidesLabel?: boolean;
}

/** Passes on each letter as it is typed, so there is nothing to forget to save. */
export function TextField({ label, value, maxLength, onChange, placeholder, rows, required, hidesLabel }: Props) {
  const blank = useSignal<string | undefined>(undefined);
  const shared = {
    value: blank.value ?? value,
    maxLength,
    placeholder,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      blank.value = required && !currentTarget.value.trim() ? currentTarget.value : undefined;
      if (blank.value === undefined) onChange(currentTarget.value);
    },
    onBlur() {
      blank.value = undefined;
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it has one of two.
    <label class="field">
      <span class={hidesLabel ? 'visually-hidden' : 'caption'}>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {value.length >= maxLength && <span class="muted">{t('order.atLimit', { count: maxLength })}</span>}
    </label>
  );
}
