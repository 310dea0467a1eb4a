import './panels.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Tab } from '../Feature';
import type { Replay } from '../Replay';
import { DetailsTab } from './DetailsTab';
import { EventsTab } from './EventsTab';
import { ForcesTab } from './ForcesTab';
import { ScoresTab } from './ScoresTab';

export function SidePanel({ replay }: { replay: Replay }) {
  const { tab, features } = replay;
  const tabs = features.value.reduce<Tab[]>(
    (tabs, feature) => feature.tabs?.(tabs) ?? tabs,
    [
      { id: 'forces', label: 'Forces', content: <ForcesTab replay={replay} /> },
      { id: 'events', label: 'Events', content: <EventsTab replay={replay} /> },
      { id: 'scores', label: 'Scores', content: <ScoresTab replay={replay} /> },
      { id: 'details', label: 'Details', content: <DetailsTab replay={replay} /> },
    ],
  );
  const shown = tabs.find(({ id }) => id === tab.value) ?? tabs[0];
  // The viewer stays on the tab that opened first, even if another is put before it.
  useLayoutEffect(() => {
    tab.value ||= shown.id;
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    tab.value = tabs[(tabs.indexOf(shown) + step) % tabs.length].id;
    document.getElementById(`tab-${tab.value}`)?.focus();
  }

  return (
    <aside class="side-panel" aria-label="Mission">
      <div role="tablist" onKeyDown={onKeyDown}>
        {tabs.map(({ id, label }) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === shown.id}
            tabIndex={id === shown.id ? 0 : -1}
            onClick={() => {
              tab.value = id;
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${shown.id}`}>
        {shown.content}
      </div>
    </aside>
  );
}
