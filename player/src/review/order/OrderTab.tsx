import { ListPlus, Play, RotateCcw, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { rich, t } from '../../messages/t';
import { signInUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import type { Notebook } from '../notes/Notebook';
import { RefereeButton } from '../referee/RefereeViews';
import { ActionForm, ActionList } from './Actions';
import { Intent } from './Caption';
import type { OrderSession } from './OrderSession';
import { StepList } from './StepList';
import { formatWhen } from './stepView';
import { TextField } from './TextField';
import { MAX_PROSE, type Order } from './types';
import { Winner } from './Winner';

export function OrderTab({ session, notebook }: { session: OrderSession; notebook: Notebook }) {
  const { book, slideshow } = session;
  const order = book.order.value;
  const mayWrite = book.mayWrite.value;
  // Outside a room, nothing else brings in what another leader has changed meanwhile.
  useEffect(() => {
    const refresh = () => session.refresh();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [session]);
  if (!order) return <NoOrder session={session} />;

  return (
    <>
      <div class="order-tools">
        <Button
          icon={Play}
          label={t('order.present')}
          class="primary"
          disabled={slideshow.slides.value.length === 0}
          onClick={() => slideshow.present()}
        />
        {mayWrite && (
          <>
            <Button label={t('order.addView')} onClick={() => session.addView()} />
            <IconButton
              icon={Undo2}
              label={t('order.undo')}
              disabled={!book.canUndo.value}
              onClick={() => book.undo()}
            />
          </>
        )}
        <RefereeButton replay={session.replay} />
      </div>
      <div class="scrolling order">
        {mayWrite ? (
          <IntentForm session={session} order={order} isAdmin={notebook.isAdmin.value} />
        ) : (
          <Intent order={order} />
        )}
        <header>
          <h2 class="caption">{order.shaped ? t('order.leadersOrder') : t('order.hotwashsOrder')}</h2>
          {mayWrite && <span class="muted">{book.isUnsaved.value ? t('notes.notSavedYet') : t('order.saved')}</span>}
        </header>
        <StepList session={session} steps={order.steps} />
        {mayWrite && <MoreSteps session={session} order={order} />}
        {(mayWrite || order.actions.length > 0) && (
          <section aria-label={t('order.actions')}>
            <h2 class="caption">{t('order.actions')}</h2>
            {mayWrite ? <ActionForm book={book} actions={order.actions} /> : <ActionList actions={order.actions} />}
          </section>
        )}
        {!mayWrite && session.replay.details.value && !window.hotwashOffline && (
          <p class="empty">
            {rich('order.signIn', { link: (words: ComponentChildren) => <a href={signInUrl()}>{words}</a> })}
          </p>
        )}
      </div>
    </>
  );
}

/** In the top bar, since the statistics or an incident may cover the tab. */
export function AddViewButton({ session }: { session: OrderSession }) {
  return session.book.mayWrite.value ? (
    <IconButton icon={ListPlus} label={t('order.addViewAsStep')} onClick={() => session.addView()} />
  ) : null;
}

function NoOrder({ session }: { session: OrderSession }) {
  const { book, replay } = session;
  const reason = book.loadFailure.value;
  if (replay.status.value !== 'ready') return <p class="empty">{t('order.notUntilEnd')}</p>;
  if (!reason) return <p class="empty">{replay.details.value ? t('replay.loading') : t('order.notInPackage')}</p>;
  return (
    <p class="empty" role="alert">
      {t('order.didNotLoad', { reason })} <Button label={t('common.tryAgain')} onClick={() => session.refresh()} />
    </p>
  );
}

function IntentForm({ session, order, isAdmin }: { session: OrderSession; order: Order; isAdmin: boolean }) {
  const field = (key: 'missionStatement' | 'intent', label: string, placeholder: string) => (
    <TextField
      label={label}
      placeholder={placeholder}
      rows={1}
      value={order[key]}
      maxLength={MAX_PROSE}
      onChange={(words) => session.book.edit((now) => ({ ...now, [key]: words }), key)}
    />
  );
  return (
    <section aria-label={t('order.missionAndIntent')}>
      {field('missionStatement', t('order.mission'), t('order.missionPrompt'))}
      {field('intent', t('order.intent'), t('order.intentPrompt'))}
      {isAdmin && <Winner session={session} />}
    </section>
  );
}

function MoreSteps({ session, order }: { session: OrderSession; order: Order }) {
  const used = new Set(order.steps.map(({ origin }) => origin?.chapter));
  const unused = session.book.answer.value?.chapters.filter(({ id }) => !used.has(id)) ?? [];
  // A form, since the arrow keys of a closed list choose one item after another.
  function add(event: SubmitEvent) {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget as HTMLFormElement).get('chapter');
    const chapter = unused.find(({ id }) => id === chosen);
    if (chapter) session.addChapter(chapter);
  }
  return (
    <section>
      {unused.length > 0 && (
        <form class="row" onSubmit={add}>
          <Select
            name="chapter"
            required
            aria-label={t('order.fromDebrief')}
            options={[
              ['', t('order.fromDebrief')],
              ...unused.map(
                (step) => [step.id, joinFacts(formatWhen(step, session.replay.startMs), step.title)] as const,
              ),
            ]}
          />
          <Button type="submit" label={t('drawing.add')} />
        </form>
      )}
      {order.shaped && (
        <Button icon={RotateCcw} label={t('order.backToHotwashs')} onClick={() => session.goBackToProposed()} />
      )}
    </section>
  );
}
