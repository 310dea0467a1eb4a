import { useComputed, useSignalEffect } from '@preact/signals';
import { Route } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { getOrCreate } from '../../mission/getOrCreate';
import type { Scene } from '../../mission/scene';
import type { Surface } from '../../rendering/Surface';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import { stopAll } from '../../ui/stopAll';
import { theme } from '../../ui/theme';
import { frameBox } from '../camera';
import type { DebriefSession } from '../DebriefSession';
import { LazyValue } from '../LazyValue';
import { PanelHeader } from '../PanelHeader';
import type { Box, Debrief } from '../types';
import { WhenLoaded } from '../WhenLoaded';
import { drawRoutes } from './drawRoutes';
import { indexOfSquad, keyOfSquad } from './keys';
import { SquadSection } from './SquadSection';
import type { SquadStory } from './types';

/** None is a side's usual colour. The first is that of any selection. */
const COLOURS = {
  dark: ['#f5bb60', '#5fe0d0', '#f29ae0', '#c6e866', '#ffffff', '#b9a6ff'],
  light: ['#b56c00', '#00807a', '#b0309a', '#587a00', '#30363c', '#6846d6'],
};

const nameIn = (key: string) => key.slice(key.indexOf('/') + 1);

/** The selected squads: their routes on the map, and here what each went through. */
export function SquadPanel({ session }: { session: DebriefSession }) {
  const { replay, analysis, framesSquads } = session;
  const keys = replay.display.value.squads ?? [];
  const stories = useMemo(() => new Map<string, LazyValue<SquadStory>>(), []);
  const storyOf = (key: string) => getOrCreate(stories, key, () => new LazyValue(() => fetchStory(session, key)));
  const colourOf = (index: number) => COLOURS[theme.value][index % COLOURS.dark.length];
  const loaded = useComputed(() => (replay.display.value.squads ?? []).map((key) => storyOf(key).result.value));
  const covered = useComputed(() => !!(replay.display.value.incident || replay.display.value.moments)).value;
  const frame = () => {
    const boxes = loaded.peek().flatMap((story) => (story?.box ? [story.box] : []));
    const edge = (pick: typeof Math.min, at: number) => pick(...boxes.map((box) => box[at]));
    if (boxes.length > 0) frameBox(replay, [0, 1, 2, 3].map((at) => edge(at < 2 ? Math.min : Math.max, at)) as Box);
  };

  useEffect(() => {
    if (covered) return undefined;
    const draw = (surface: Surface, { ms }: Scene) => {
      const debrief = analysis.result.peek();
      const routes = loaded.peek().flatMap((story, index) => (story ? { story, colour: colourOf(index) } : []));
      if (debrief) drawRoutes(surface, debrief, routes, (ms - replay.startMs) / 1000, replay.display.peek());
    };
    return stopAll([
      replay.viewport.overlay({ dims: true, draw }),
      loaded.subscribe(() => replay.viewport.renderer?.redraw()),
    ]);
  }, [session, covered]);
  useEffect(
    () =>
      analysis.result.subscribe((debrief) => {
        for (const story of debrief ? stories.values() : []) story.renew();
      }),
    [analysis, stories],
  );
  useSignalEffect(() => {
    if (!framesSquads.value || loaded.value.includes(undefined)) return;
    framesSquads.value = false;
    frame();
  });

  const sections = (debrief: Debrief) => (
    <>
      {keys.map((key, order) => {
        const index = indexOfSquad(debrief, key);
        if (index < 0)
          return (
            <p key={key} class="empty">
              {t('squad.unknown', { name: nameIn(key) })}
            </p>
          );
        return (
          <WhenLoaded key={key} from={storyOf(key)} what="squad">
            {(story) => (
              <SquadSection
                session={session}
                debrief={debrief}
                figures={debrief.squads[index]}
                story={story}
                colour={colourOf(order)}
                onRemove={keys.length > 1 ? () => replay.toggleSquad(key) : undefined}
              />
            )}
          </WhenLoaded>
        );
      })}
      <Select
        aria-label={t('squad.add')}
        value=""
        options={[
          ['', t('squad.add')],
          ...debrief.squads
            .map(
              ({ name, force }, index) =>
                [keyOfSquad(debrief, index), `${debrief.sides[force].name} · ${name}`] as const,
            )
            .filter(([key]) => !keys.includes(key)),
        ]}
        onChoose={(key) => replay.showSquads([...keys, key])}
      />
      <p class="aside muted">{t('squad.key')}</p>
    </>
  );

  return (
    <>
      <PanelHeader
        session={session}
        title={keys.length === 1 ? nameIn(keys[0]) : t('squad.several', { count: keys.length })}
      >
        {session.available.value && <IconButton icon={Route} label={t('squad.wholeRoute')} onClick={frame} />}
      </PanelHeader>
      <div class="scrolling squads">
        {session.available.value ? (
          <WhenLoaded from={analysis} what="debrief">
            {sections}
          </WhenLoaded>
        ) : (
          <p class="empty">{t('squad.needsDebrief')}</p>
        )}
      </div>
    </>
  );
}

async function fetchStory(session: DebriefSession, key: string): Promise<SquadStory> {
  const debrief = session.analysis.result.peek();
  const story = await session.fetch<SquadStory>(`/debrief/squads/${debrief && indexOfSquad(debrief, key)}`);
  if (story.name === nameIn(key)) return story;
  // The server's debrief is newer than ours, and numbers the squads differently.
  session.analysis.renew();
  throw new Error(t('squad.outOfDate'));
}
