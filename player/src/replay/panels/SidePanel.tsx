import './panels.css';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import type { Tab } from '../Feature';
import type { Replay } from '../Replay';
import { Panel } from '../sheet/Panel';

export function SidePanel({ replay }: { replay: Replay }) {
  const { tab, features } = replay;
  const tabs = features.value.reduce<Tab[]>(
    (tabs, feature) => feature.tabs?.(tabs) ?? tabs,
    [
      { id: 'forces', label: t('replay.forces') },
      { id: 'events', label: t('replay.events') },
      { id: 'scores', label: t('replay.scores') },
      { id: 'details', label: t('replay.details') },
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
    replay.showTab(tabs[(tabs.indexOf(shown) + step) % tabs.length].id);
    document.getElementById(`tab-${tab.value}`)?.focus();
  }

  return (
    <Panel
      replay={replay}
      id="tabs"
      as="aside"
      class="side-panel"
      label={t('replay.mission')}
      name={shown.label}
      kind="base"
      opens="low"
    >
      <div class="lead" role="tablist" onKeyDown={onKeyDown}>
        {tabs.map(({ id, label }) => (
          <Button
            key={id}
            label={label}
            id={`tab-${id}`}
            role="tab"
            aria-selected={id === shown.id}
            tabIndex={id === shown.id ? 0 : -1}
            onClick={() => replay.showTab(id)}
          />
        ))}
      </div>
      <div key={shown.id} role="tabpanel" aria-labelledby={`tab-${shown.id}`}>
        {shown.content}
      </div>
    </Panel>
  );
}
