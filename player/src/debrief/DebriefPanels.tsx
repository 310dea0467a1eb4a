import './panels.css';
import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../messages/t';
import { Slot } from '../replay/Slot';
import { Panel } from '../replay/sheet/Panel';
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

function useOpen(session: DebriefSession, view: 'stats' | 'moments' | 'chart' | 'heat'): boolean {
  return useComputed(() => session.available.value && !!session.replay.display.value[view]).value;
}

export function StatisticsPage({ session }: { session: DebriefSession }) {
  const [open, moments] = [useOpen(session, 'stats'), useOpen(session, 'moments')];
  const incident = useComputed(() => !!session.replay.display.value.incident).value;
  return open ? (
    <section class={`statistics ${moments || incident ? 'covered' : ''}`} aria-label={t('debrief.statistics')}>
      <WithAnalysis session={session}>
        {({ Statistics }, debrief) => <Statistics session={session} debrief={debrief} />}
      </WithAnalysis>
    </section>
  ) : null;
}

/** Each covers those before it, which stay as they were for the viewer's return. */
export function DebriefPanels({ session }: { session: DebriefSession }) {
  const { replay } = session;
  const { display, panelOpen, tabInFront } = replay;
  const [moments, chart, heat] = (['moments', 'chart', 'heat'] as const).map((view) => useOpen(session, view));
  const incident = useComputed(() => display.value.incident).value;
  const presented = useComputed(() => !!display.value.step).value;
  const squads = useComputed(() => display.value.squads?.join()).value;
  const chapter = incident || moments ? undefined : session.chapter.value;
  const person = useComputed(() => display.value.person).value;
  const cover = `side-panel cover ${tabInFront.value && panelOpen.value ? 'folded' : ''}`;
  // A view comes to the front when it opens, be it by a click, a link or a presenter.
  const uppermost = useComputed(
    () => display.value.incident ?? display.value.moments ?? (!!display.value.squads || display.value.person),
  ).value;
  useLayoutEffect(() => {
    tabInFront.value = false;
  }, [uppermost, tabInFront]);

  return (
    <>
      {(chapter || chart || heat) && (
        <div class="drawer">
          {heat && (
            <Panel replay={replay} id="heat" as="div" class="fits" name={t('debrief.heatMap')}>
              <WithAnalysis session={session}>
                {({ HeatMap }, debrief) => <HeatMap session={session} debrief={debrief} />}
              </WithAnalysis>
            </Panel>
          )}
          {chapter && (
            <Panel
              replay={replay}
              id="chapter"
              as="div"
              class="fits"
              name={t('agenda.chapter')}
              subject={chapter.id}
              covered={presented}
            >
              <WithAnalysis session={session}>
                {({ Caption }, debrief) => <Caption session={session} debrief={debrief} chapter={chapter} />}
              </WithAnalysis>
            </Panel>
          )}
          {chart && (
            <Panel replay={replay} id="chart" as="div" class="fits" name={t('debrief.charts')}>
              <WithAnalysis session={session}>
                {({ ChartDrawer }, debrief) => <ChartDrawer session={session} debrief={debrief} />}
              </WithAnalysis>
            </Panel>
          )}
        </div>
      )}
      {person && (
        <Panel
          replay={replay}
          id="person"
          as="aside"
          class={cover}
          label={t('debrief.person')}
          name={t('players.player')}
          subject={person}
          covered={!!squads || moments || !!incident}
        >
          <WithViews session={session}>{() => <Slot replay={replay} name="person" />}</WithViews>
        </Panel>
      )}
      {squads && (
        <Panel
          replay={replay}
          id="squads"
          subject={squads}
          as="aside"
          class={cover}
          label={t('debrief.squads')}
          covered={moments || !!incident}
        >
          <WithViews session={session}>{({ SquadPanel }) => <SquadPanel session={session} />}</WithViews>
        </Panel>
      )}
      {moments && (
        <Panel replay={replay} id="moments" as="aside" class={cover} label={t('debrief.moments')} covered={!!incident}>
          <WithAnalysis session={session}>
            {({ MomentsPanel }, debrief) => <MomentsPanel session={session} debrief={debrief} />}
          </WithAnalysis>
        </Panel>
      )}
      {incident && (
        <Panel
          replay={replay}
          id="incident"
          as="aside"
          class={cover}
          label={t('debrief.incident')}
          subject={incident}
          opens="low"
        >
          <WithViews session={session}>{({ IncidentPanel }) => <IncidentPanel session={session} />}</WithViews>
        </Panel>
      )}
    </>
  );
}
