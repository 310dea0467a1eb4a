import type { Warning } from '../recording/types';

export function WarningList({ warnings }: { warnings: Warning[] }) {
  return (
    <ul class="warning-list">
      {warnings.map(({ text, count }) => (
        <li key={text}>
          {text} {count > 1 && <span class="muted">× {count}</span>}
        </li>
      ))}
    </ul>
  );
}
