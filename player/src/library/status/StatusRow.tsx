import type { ComponentChildren } from 'preact';
import type { Activity } from './activity';

export function StatusRow({
  name,
  tone,
  detail,
  aside,
  children,
}: Activity & { aside?: string; children: ComponentChildren }) {
  return (
    <li class="status-row">
      <span class={`state ${tone}`}>{name}</span>
      <div>
        {children}
        {detail && <p>{detail}</p>}
      </div>
      {aside && <span class="muted">{aside}</span>}
    </li>
  );
}
