import './panels.css';
import type { Signal } from '@preact/signals';
import { AgendaTab } from '../../debrief/mounts';
import { NotesTab } from '../../review/NotesTab';
import type { Details } from '../api';
import type { Replay } from '../Replay';
import { DetailsTab } from './DetailsTab';
import { EventsTab } from './EventsTab';
import { ForcesTab } from './ForcesTab';
import { ScoresTab } from './ScoresTab';

const TABS = {
  Agenda: AgendaTab,
  Forces: ForcesTab,
  Events: EventsTab,
  Scores: ScoresTab,
  Notes: NotesTab,
  Details: DetailsTab,
};
export type TabName = keyof typeof TABS;

export function SidePanel({ replay, details, tab }: { replay: Replay; details?: Details; tab: Signal<TabName> }) {
  // The scores stand in for the statistics, which come with the agenda once the server has a finished recording.
  const absent = replay.debrief.available.value ? 'Scores' : 'Agenda';
  const names = (Object.keys(TABS) as TabName[]).filter((name) => name !== absent);
  const shown = tab.value === absent ? names[0] : tab.value;
  const Content = TABS[shown];

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    tab.value = names[(names.indexOf(shown) + step) % names.length];
    document.getElementById(`tab-${tab.value}`)?.focus();
  }

  return (
    <aside class="side-panel" aria-label="Mission">
      <div role="tablist" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === shown}
            tabIndex={name === shown ? 0 : -1}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${shown}`}>
        <Content replay={replay} details={details} />
      </div>
    </aside>
  );
}
