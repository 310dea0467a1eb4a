import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../messages/t';
import { Button } from '../ui/Button';
import type { LazyValue } from './LazyValue';

interface Props<T> {
  from: LazyValue<T>;
  what: 'debrief' | 'charts' | 'heatMap' | 'positions' | 'squad' | 'person';
  children: (result: T) => ComponentChildren;
}

/** Asks for something, and shows it, the wait for it, or why it failed. */
export function WhenLoaded<T>({ from, what, children }: Props<T>) {
  useEffect(() => void from.load(), [from]);
  const result = from.result.value;
  if (result !== undefined) return children(result);
  if (!from.failure.value) return <p class="empty">{t(`debrief.loading.${what}`)}</p>;
  return (
    <p class="empty" role="alert">
      {t(`debrief.failed.${what}`, { reason: from.failure.value })}{' '}
      <Button label={t('common.tryAgain')} onClick={() => from.load()} />
    </p>
  );
}
