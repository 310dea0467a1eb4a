import type { Scene } from '../../mission/scene';
import type { Surface } from '../../rendering/Surface';
import type { Feature, Tab } from '../Feature';
import { HelpDialog } from '../HelpDialog';
import type { Replay } from '../Replay';
import { shortcuts } from '../shortcuts';
import { drawAltitudes } from './altitude';
import { DetailsTab } from './DetailsTab';
import { EventsTab } from './EventsTab';
import { ForcesTab } from './ForcesTab';
import { ScoresTab } from './ScoresTab';
import { SelectionCard } from './SelectionCard';

/** What is in the replay's own tabs, its card and its help, none of which the first frame waits for. */
export function panelsFeature(replay: Replay): Feature {
  const contents: Record<string, Tab['content']> = {
    forces: <ForcesTab replay={replay} />,
    events: <EventsTab replay={replay} />,
    scores: <ScoresTab replay={replay} />,
    details: <DetailsTab replay={replay} />,
  };
  return {
    slots: { panels: <SelectionCard replay={replay} />, page: <Help replay={replay} /> },
    run: () =>
      replay.viewport.overlay({
        partOf: 'mission',
        draw: (surface: Surface, scene: Scene) => drawAltitudes(replay, surface, scene),
      }),
    tabs: (tabs) => tabs.map((tab) => ({ content: contents[tab.id], ...tab })),
  };
}

function Help({ replay }: { replay: Replay }) {
  return replay.helpOpen.value ? <HelpDialog table={shortcuts(replay)} open={replay.helpOpen} /> : null;
}
