import { Plus, Trash2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { MAX_NAME, randomId } from '../identity';
import { withActions } from './edits';
import type { OrderBook } from './OrderBook';
import { TextField } from './TextField';
import { type Action, MAX_ACTION, MAX_ACTIONS } from './types';

export function ActionList({ actions }: { actions: Action[] }) {
  return (
    <ul class="action-list">
      {actions.map(({ id, text, assignee }) => (
        <li key={id}>
          {text} {assignee && <b>{assignee}</b>}
        </li>
      ))}
    </ul>
  );
}

export function ActionForm({ book, actions }: { book: OrderBook; actions: Action[] }) {
  const list = useRef<HTMLUListElement>(null);
  const justAdded = useRef(false);
  useLayoutEffect(() => {
    const field = justAdded.current && list.current?.lastElementChild?.querySelector('textarea');
    justAdded.current = false;
    if (!field) return;
    field.focus();
    field.select();
  });

  function add() {
    justAdded.current = true;
    book.edit(withActions((all) => [...all, { id: randomId(), text: t('order.newAction'), assignee: '' }]));
  }
  const change = (id: string, key: 'text' | 'assignee') => (value: string) =>
    book.edit(
      withActions((all) => all.map((action) => (action.id === id ? { ...action, [key]: value } : action))),
      `${key} ${id}`,
    );

  return (
    <>
      <ul ref={list} class="action-form">
        {actions.map(({ id, text, assignee }) => (
          <li key={id}>
            <TextField
              label={t('order.action')}
              hidesLabel
              required
              rows={1}
              value={text}
              maxLength={MAX_ACTION}
              onChange={change(id, 'text')}
            />
            <TextField
              label={t('order.assignee')}
              hidesLabel
              placeholder={t('order.assignee')}
              value={assignee}
              maxLength={MAX_NAME}
              onChange={change(id, 'assignee')}
            />
            <IconButton
              icon={Trash2}
              label={t('order.deleteAction')}
              onClick={() => book.edit(withActions((all) => all.filter((action) => action.id !== id)))}
            />
          </li>
        ))}
      </ul>
      {actions.length < MAX_ACTIONS ? (
        <Button icon={Plus} label={t('order.addAction')} onClick={add} />
      ) : (
        <p class="muted">{t('order.actionsFull', { count: MAX_ACTIONS })}</p>
      )}
    </>
  );
}
