import { useComputed, useSignal } from '@preact/signals';
import { Check, Keyboard, Link, PanelLeft, TriangleAlert } from 'lucide-preact';
import logo from '../logo.svg';
import { joinFacts } from '../messages/format';
import { formatDay, worldName } from '../mission/wording';
import { Emblem } from '../rendering/Emblem';
import { siteUrl } from '../site/navigation';
import { IconButton } from '../ui/IconButton';
import { ThemeToggle } from '../ui/ThemeToggle';
import { formatLink } from './link';
import type { Replay } from './Replay';
import { Slot } from './Slot';

export function TopBar({ replay, title }: { replay: Replay; title: string }) {
  const { panelOpen, helpOpen, tab } = replay;
  const details = replay.details.value;
  const { mission, part } = replay.recording.manifest.value;
  const warnings = replay.warnings.value.length;
  const showWarnings = () => {
    tab.value = 'details';
    panelOpen.value = true;
  };

  return (
    <header class="top-bar">
      <a class="home" href={siteUrl('./')} title="All recordings">
        <img src={logo} alt="All recordings" width="24" height="24" />
      </a>
      <div class="heading">
        <h1>{title}</h1>
        <p class="muted">
          {joinFacts(
            worldName(mission.world),
            formatDay((details ?? mission).startedAt),
            (part > 1 || !!details?.next) && `Part ${part}`,
            !details && 'Local file',
          )}
        </p>
      </div>
      <Strengths replay={replay} />
      <div class="tools">
        <Slot replay={replay} name="topBar" />
        {warnings > 0 && (
          <button
            type="button"
            class="warnings"
            aria-label={`Warnings: ${warnings}`}
            title="Warnings"
            onClick={showWarnings}
          >
            <TriangleAlert size={15} aria-hidden="true" /> {warnings}
          </button>
        )}
        <IconButton
          icon={PanelLeft}
          label="Panel"
          shortcut="B"
          pressed={panelOpen.value}
          onClick={() => {
            panelOpen.value = !panelOpen.value;
          }}
        />

        {details && <CopyLink replay={replay} />}
        <ThemeToggle />
        <IconButton
          icon={Keyboard}
          class="wide-only"
          label="Shortcuts and symbols"
          shortcut="?"
          onClick={() => {
            helpOpen.value = true;
          }}
        />
      </div>
    </header>
  );
}

function Strengths({ replay }: { replay: Replay }) {
  const forces = useComputed(() => replay.forces.value.slice(0, 4));
  return (
    <ul class="strengths wide-only" aria-label="Alive on each side">
      {forces.value.map(({ faction, standing, total }) => (
        <li key={faction.key}>
          <Emblem faction={faction} size={12} />
          <span class="muted">{faction.name}</span>
          <span>
            <b>{standing}</b>
            <span class="muted">/{total}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function CopyLink({ replay }: { replay: Replay }) {
  const copied = useSignal(false);
  async function copy() {
    const address = location.origin + location.pathname + formatLink(replay.link);
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      // There is no clipboard over plain HTTP, which is how many units host.
      prompt('Copy this link', address);
      return;
    }
    copied.value = true;
    setTimeout(() => {
      copied.value = false;
    }, 2000);
  }
  return (
    <>
      <IconButton icon={copied.value ? Check : Link} label="Copy a link to this moment" onClick={copy} />
      <span class={copied.value ? 'copied floating' : 'visually-hidden'} role="status">
        {copied.value && 'Link copied'}
      </span>
    </>
  );
}
