import { useComputed } from '@preact/signals';
import { X } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import type { Marker } from '../../recording/types';
import { DEFAULT_DISPLAY, shownMarkers } from '../../rendering/display';
import type { TopDownSurface } from '../../rendering/TopDownSurface';
import { IconButton } from '../../ui/IconButton';
import { MenuOption, MenuOptions } from '../../ui/MenuOption';
import type { Notebook } from '../notes/Notebook';
import { PLAN_PARTS, showsPlan, withPlan } from '../notes/plan';
import { drawBriefing } from './drawBriefing';
import type { OrderSession } from './OrderSession';

export function PlanOptions({ plan, onChange }: { plan?: string; onChange: (plan: string | undefined) => void }) {
  return (
    <MenuOptions legend={t('plan.layOver')}>
      {PLAN_PARTS.map((part) => (
        <MenuOption
          key={part}
          label={t(`plan.part.${part}`)}
          checked={showsPlan(plan, part)}
          onChange={() => onChange(withPlan(plan, part, !showsPlan(plan, part)))}
        />
      ))}
    </MenuOptions>
  );
}

export function PlanMenu({ session: { replay } }: { session: OrderSession }) {
  const plan = useComputed(() => replay.display.value.plan).value;
  return <PlanOptions plan={plan} onChange={(chosen) => replay.change({ plan: chosen })} />;
}

/** A mission's own nameless shapes and dots are scenery, such as a boundary or a building. */
function isBriefed({ author, faction, text }: Marker): boolean {
  return author !== undefined || Boolean(faction || text);
}

/** Draws the briefing's markers, and says what the dashes mean. */
export function PlanKey({
  session: { replay, book, slideshow },
  notebook,
}: {
  session: OrderSession;
  notebook: Notebook;
}) {
  const plan = useComputed(() => replay.display.value.plan).value;
  const side = useComputed(() => replay.display.value.side).value;
  const [history, roster] = [replay.recording.markers.value, replay.recording.roster.value];
  const briefingMs = showsPlan(plan, 'briefing') ? book.answer.value?.briefingMs : undefined;
  const markers = useMemo(
    () =>
      briefingMs === undefined
        ? []
        : shownMarkers(replay.recording, briefingMs, { ...DEFAULT_DISPLAY, hidden: ['projectiles'], side }).filter(
            isBriefed,
          ),
    [history, roster, briefingMs, side],
  );
  useEffect(
    () =>
      markers.length > 0
        ? replay.viewport.overlay({ beneath: true, draw: (surface: TopDownSurface) => drawBriefing(surface, markers) })
        : undefined,
    [replay, markers],
  );
  if (!plan) return null;

  const isDrawn = showsPlan(plan, 'drawn') && notebook.drawings.value.some((drawing) => drawing.plan);
  if (markers.length === 0 && !isDrawn && slideshow.presentedId.value) return null;
  const time = formatElapsed((briefingMs ?? 0) - replay.startMs);
  const nothing = showsPlan(plan, 'briefing') ? t('plan.noMarkers') : t('plan.noDrawings');
  const words = markers.length > 0 ? t('plan.keyWithMarkers', { time }) : isDrawn ? t('plan.key') : nothing;
  return (
    <p class="plan-key floating">
      {words}
      <IconButton icon={X} label={t('plan.hide')} onClick={() => replay.change({ plan: undefined })} />
    </p>
  );
}
