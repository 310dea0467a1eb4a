import { ArrowDown, ArrowLeftToLine, ArrowRightToLine, ArrowUp, Focus, Play } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { parseLink } from '../../replay/link';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { changeStep, renameStep } from './edits';
import type { OrderSession } from './OrderSession';
import { PlanOptions } from './PlanMenu';
import { retimed, viewOnScreen, withDisplay } from './stepView';
import { TextField } from './TextField';
import { MAX_PROSE, MAX_TITLE, type Step } from './types';

interface Props {
  session: OrderSession;
  step: Step;
  onMove: (by: 1 | -1) => void;
}

export function StepForm({ session: { book, replay, slideshow }, step, onMove }: Props) {
  const { id, fromMs, toMs, view } = step;
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void form.current?.scrollIntoView({ block: 'nearest' }), []);
  const change = (part: Partial<Step>, field?: string) => book.edit(changeStep(id, part), field);
  const now = () => Math.round(replay.playback.ms.value);
  const retime = (from: number, to: number) => change(retimed(step, { fromMs: from, toMs: to }, replay.startMs));

  /** From within its stretch, only what is shown changes. */
  function takeView() {
    const shown = viewOnScreen(replay);
    const keepsTime = !replay.playback.loop.value && shown.fromMs >= fromMs && shown.fromMs <= toMs;
    change(keepsTime ? retimed(shown, step, replay.startMs) : shown);
  }

  return (
    <div ref={form} class="step-form">
      <TextField
        label={t('order.stepTitle')}
        value={step.title}
        maxLength={MAX_TITLE}
        required
        onChange={(title) => book.edit(renameStep(step, title), `title ${id}`)}
      />
      {step.text && <p class="muted">{step.text}</p>}
      <TextField
        label={t('order.note')}
        placeholder={t('order.notePrompt')}
        rows={3}
        value={step.comment}
        maxLength={MAX_PROSE}
        onChange={(comment) => change({ comment }, `comment ${id}`)}
      />
      <PlanOptions
        plan={parseLink(view).display.plan}
        onChange={(plan) => change({ view: withDisplay(view, { plan }) })}
      />
      <div class="row">
        <Button icon={Focus} label={t('order.useThisView')} title={t('order.useThisViewHint')} onClick={takeView} />
        <IconButton
          icon={ArrowLeftToLine}
          label={t('order.startHere')}
          onClick={() => retime(now(), Math.max(now(), toMs))}
        />
        <IconButton
          icon={ArrowRightToLine}
          label={t('order.endHere')}
          onClick={() => retime(Math.min(now(), fromMs), now())}
        />
      </div>
      <div class="row">
        <Button icon={Play} label={t('order.presentFromHere')} onClick={() => slideshow.present(id)} />
        <IconButton icon={ArrowUp} label={t('order.moveUp')} onClick={() => onMove(-1)} />
        <IconButton icon={ArrowDown} label={t('order.moveDown')} onClick={() => onMove(1)} />
      </div>
    </div>
  );
}
