import './panels.css';
import type { Signal } from '@preact/signals';
import { NotesTab } from '../../review/NotesTab';
import type { Details } from '../api';
import type { Replay } from '../Replay';
import { DetailsTab } from './DetailsTab';
import { EventsTab } from './EventsTab';
import { ForcesTab } from './ForcesTab';
import { ScoresTab } from './ScoresTab';

const TABS = { Forces: ForcesTab, Events: EventsTab, Scores: ScoresTab, Notes: NotesTab, Details: DetailsTab };
export type TabName = keyof typeof TABS;
const NAMES = Object.keys(TABS) as TabName[];

export function SidePanel({ replay, details, tab }: { replay: Replay; details?: Details; tab: Signal<TabName> }) {
  const Content = TABS[tab.value];

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    tab.value = NAMES[(NAMES.indexOf(tab.value) + step) % NAMES.length];
    document.getElementById(`tab-${tab.value}`)?.focus();
  }

  return (
    <aside class="side-panel" aria-label="Mission">
      <div role="tablist" onKeyDown={onKeyDown}>
        {NAMES.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab.value}
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <Content replay={replay} details={details} />
      </div>
    </aside>
  );
}
