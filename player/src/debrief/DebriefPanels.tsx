import './panels.css';
import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../messages/t';
import { isWide } from '../replay/panels/isWide';
import { Slot } from '../replay/Slot';
import type { DebriefSession } from './DebriefSession';
import { LazyValue } from './LazyValue';
import type { Debrief } from './types';
import { WhenLoaded } from './WhenLoaded';

// Where the debrief's views go in the player. Each asks for its code and data only once the first frame is drawn.

export const views = new LazyValue(() => import('./lazyViews'));

type Views = NonNullable<typeof views.result.value>;

function WithViews({ session, children }: { session: DebriefSession; children: (views: Views) => ComponentChildren }) {
  const drawn = session.replay.drawn.value;
  return drawn ? (
    <WhenLoaded from={views} what="debrief">
      {children}
    </WhenLoaded>
  ) : null;
}

function WithAnalysis(props: {
  session: DebriefSession;
  children: (views: Views, debrief: Debrief) => ComponentChildren;
}) {
  const { session, children } = props;
  return (
    <WithViews session={session}>
      {(loaded) => (
        <WhenLoaded from={session.analysis} what="debrief">
          {(debrief) => children(loaded, debrief)}
        </WhenLoaded>
      )}
    </WithViews>
  );
}

export function AgendaTab({ session }: { session: DebriefSession }) {
  return (
    <WithAnalysis session={session}>
      {({ Agenda }, debrief) => <Agenda session={session} debrief={debrief} />}
    </WithAnalysis>
  );
}

/** Its room is kept from the first frame on, so that the map does not jump. */
export function Bands({ session }: { session: DebriefSession }) {
  const PhaseBands = views.result.value?.PhaseBands;
  return session.available.value ? (
    <div class="chapter-marks">{PhaseBands && <PhaseBands session={session} />}</div>
  ) : null;
}

/** Each covers those before it, which stay as they were for the viewer's return. */
export function DebriefPanels({ session }: { session: DebriefSession }) {
  const { display, panelOpen, tabInFront } = session.replay;
  const useOpen = (view: 'stats' | 'moments' | 'chart' | 'heat') =>
    useComputed(() => session.available.value && !!display.value[view]).value;
  const [stats, moments, chart, heat] = (['stats', 'moments', 'chart', 'heat'] as const).map(useOpen);
  const incident = useComputed(() => !!display.value.incident).value;
  const squads = useComputed(() => !!display.value.squads).value;
  const chapter = incident || moments ? undefined : session.chapter.value;
  // On a phone, their page gives way to a chapter's caption.
  const person = useComputed(() => !!display.value.person).value && (!chapter || isWide());
  const cover = `side-panel cover ${tabInFront.value && panelOpen.value ? 'folded' : ''}`;
  const drawer = Boolean(chapter || chart || heat);
  // A view comes to the front when it opens, be it by a click, a link or a presenter.
  const uppermost = useComputed(
    () => display.value.incident ?? display.value.moments ?? (!!display.value.squads || display.value.person),
  ).value;
  useLayoutEffect(() => {
    tabInFront.value = false;
  }, [uppermost, tabInFront]);
  // A phone has room for the map and one thing under it.
  useLayoutEffect(() => {
    if (!drawer || !panelOpen.peek() || isWide()) return;
    panelOpen.value = false;
    return () => {
      panelOpen.value = true;
    };
  }, [drawer, chart, heat, panelOpen]);

  return (
    <>
      {drawer && (
        <div class="drawer">
          <WithAnalysis session={session}>
            {({ Caption, ChartDrawer, HeatMap }, debrief) => (
              <>
                {heat && <HeatMap session={session} debrief={debrief} />}
                {chapter && <Caption session={session} debrief={debrief} chapter={chapter} />}
                {chart && <ChartDrawer session={session} debrief={debrief} />}
              </>
            )}
          </WithAnalysis>
        </div>
      )}
      {stats && (
        <section class={`statistics ${moments || incident ? 'covered' : ''}`} aria-label={t('debrief.statistics')}>
          <WithAnalysis session={session}>
            {({ Statistics }, debrief) => <Statistics session={session} debrief={debrief} />}
          </WithAnalysis>
        </section>
      )}
      {person && (
        <aside class={`${cover} ${squads || moments || incident ? 'covered' : ''}`} aria-label={t('debrief.person')}>
          <WithViews session={session}>{() => <Slot replay={session.replay} name="person" />}</WithViews>
        </aside>
      )}
      {squads && (
        <aside class={`${cover} ${moments || incident ? 'covered' : ''}`} aria-label={t('debrief.squads')}>
          <WithViews session={session}>{({ SquadPanel }) => <SquadPanel session={session} />}</WithViews>
        </aside>
      )}
      {moments && (
        <aside class={`${cover} ${incident ? 'covered' : ''}`} aria-label={t('debrief.moments')}>
          <WithAnalysis session={session}>
            {({ MomentsPanel }, debrief) => <MomentsPanel session={session} debrief={debrief} />}
          </WithAnalysis>
        </aside>
      )}
      {incident && (
        <aside class={cover} aria-label={t('debrief.incident')}>
          <WithViews session={session}>{({ IncidentPanel }) => <IncidentPanel session={session} />}</WithViews>
        </aside>
      )}
    </>
  );
}
