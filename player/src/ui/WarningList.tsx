import { type MessageId, t } from '../messages/t';
import type { Warning } from '../recording/types';

const MAX_LENGTH = 200;

export function WarningList({ warnings }: { warnings: Warning[] }) {
  return (
    <ul class="warning-list">
      {warnings.map((warning) => (
        <li key={JSON.stringify(warning)}>
          {textOf(warning)} {warning.count > 1 && <span class="muted">× {warning.count}</span>}
        </li>
      ))}
    </ul>
  );
}

/** A warning from another release may have only text, or an id that this one does not know. */
export function textOf({ id, arguments: values, text = '' }: Warning): string {
  if (!id) return text;
  try {
    return cut(t(`warning.${id.replace(/^warning\./, '')}` as MessageId, values));
  } catch {
    return text || cut(t('warning.unknown', { details: `${id} ${Object.values(values ?? {}).join(', ')}`.trim() }));
  }
}

function cut(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}...` : text;
}
