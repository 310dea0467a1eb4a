import './mounts.css';
import { type Signal, useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isWide } from '../replay/panels/isWide';
import type { Replay } from '../replay/Replay';
import { Awaited } from './Awaited';
import { views } from './code';
import type { Debrief } from './types';

// Where the debrief's views go in the player. Each asks for its code and data only once the first frame is drawn.

type Views = NonNullable<typeof views.result.value>;

function Loaded({ replay, children }: { replay: Replay; children: (views: Views) => ComponentChildren }) {
  const drawn = replay.drawn.value;
  return drawn ? (
    <Awaited from={views} what="the debrief">
      {children}
    </Awaited>
  ) : null;
}

function Analysed(props: { replay: Replay; children: (views: Views, debrief: Debrief) => ComponentChildren }) {
  const { replay, children } = props;
  return (
    <Loaded replay={replay}>
      {(loaded) => (
        <Awaited from={replay.debrief.analysis} what="the debrief">
          {(debrief) => children(loaded, debrief)}
        </Awaited>
      )}
    </Loaded>
  );
}

export function AgendaTab({ replay }: { replay: Replay }) {
  return <Analysed replay={replay}>{({ Agenda }, debrief) => <Agenda replay={replay} debrief={debrief} />}</Analysed>;
}

/** Each covers those before it, which stay as they were for the viewer's return. */
export function DebriefViews({ replay, panelOpen }: { replay: Replay; panelOpen: Signal<boolean> }) {
  const { display, debrief } = replay;
  const useOpen = (view: 'stats' | 'moments' | 'chart' | 'heat') =>
    useComputed(() => debrief.available.value && !!display.value[view]).value;
  const [stats, moments, chart, heat] = (['stats', 'moments', 'chart', 'heat'] as const).map(useOpen);
  const incident = useComputed(() => !!display.value.incident).value;
  const chapter = incident || moments ? undefined : debrief.chapter.value;
  const drawer = Boolean(chapter || chart || heat);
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
          <Analysed replay={replay}>
            {({ Caption, ChartDrawer, HeatMap }, debrief) => (
              <>
                {heat && <HeatMap replay={replay} debrief={debrief} />}
                {chapter && <Caption replay={replay} debrief={debrief} chapter={chapter} />}
                {chart && <ChartDrawer replay={replay} debrief={debrief} />}
              </>
            )}
          </Analysed>
        </div>
      )}
      {stats && (
        <section class={`statistics ${moments || incident ? 'covered' : ''}`} aria-label="Statistics">
          <Analysed replay={replay}>
            {({ Statistics }, debrief) => <Statistics replay={replay} debrief={debrief} />}
          </Analysed>
        </section>
      )}
      {moments && (
        <aside class={`side-panel cover ${incident ? 'covered' : ''}`} aria-label="Moments">
          <Analysed replay={replay}>
            {({ MomentsPanel }, debrief) => <MomentsPanel replay={replay} debrief={debrief} />}
          </Analysed>
        </aside>
      )}
      {incident && (
        <aside class="side-panel cover" aria-label="Incident">
          <Loaded replay={replay}>{({ IncidentPanel }) => <IncidentPanel replay={replay} />}</Loaded>
        </aside>
      )}
    </>
  );
}
