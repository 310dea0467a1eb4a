import type { ComponentChildren } from 'preact';
import { type MessageId, t } from '../../messages/t';

/** Names and values side by side, by the names' messages. What is empty is left out. */
export function Facts({ facts }: { facts: Partial<Record<MessageId, ComponentChildren>> }) {
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{t(name as MessageId)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
