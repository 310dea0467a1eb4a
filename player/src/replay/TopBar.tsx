import { useComputed, useSignal } from '@preact/signals';
import { Check, Keyboard, Link, PanelLeft, TriangleAlert } from 'lucide-preact';
import logo from '../logo.svg';
import { formatStartDay, joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { worldName } from '../mission/wording';
import { Emblem } from '../rendering/Emblem';
import { siteUrl } from '../site/navigation';
import { IconButton } from '../ui/IconButton';
import { ThemeToggle } from '../ui/ThemeToggle';
import { formatLink } from './link';
import type { Replay } from './Replay';
import { Slot } from './Slot';

export function TopBar({ replay, title }: { replay: Replay; title: string }) {
  const { panelOpen, helpOpen } = replay;
  const details = replay.details.value;
  const { mission, part } = replay.recording.manifest.value;
  const warnings = replay.warnings.value.length;

  return (
    <header class="top-bar">
      <a class="home" href={siteUrl('./')} title={t('common.allRecordings')}>
        <img src={logo} alt={t('common.allRecordings')} width="24" height="24" />
      </a>
      <div class="heading">
        <h1>{title}</h1>
        <p class="muted">
          {joinFacts(
            worldName(mission.world),
            formatStartDay(replay.start.value),
            (part > 1 || !!details?.next) && t('common.part', { part }),
            !details && t('replay.localFile'),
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
            aria-label={t('replay.warningCount', { count: warnings })}
            title={t('details.warnings')}
            onClick={() => replay.showTab('details')}
          >
            <TriangleAlert size={15} aria-hidden="true" /> {warnings}
          </button>
        )}
        <IconButton
          icon={PanelLeft}
          class="wide-only"
          label={t('replay.panel')}
          shortcut="B"
          pressed={panelOpen.value}
          onClick={() => replay.togglePanel()}
        />

        {details && <CopyLink replay={replay} />}
        <ThemeToggle />
        <IconButton
          icon={Keyboard}
          class="wide-only"
          label={t('replay.shortcutsAndSymbols')}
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
    <ul class="strengths wide-only" aria-label={t('replay.aliveOnEachSide')}>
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
    // At the live edge the address has no time, so that a reload stays live.
    const ms = replay.playback.ms.value - replay.startMs;
    const address = location.origin + location.pathname + formatLink({ ...replay.link, ms });
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      // There is no clipboard over plain HTTP, which is how many units host.
      prompt(t('replay.copyThisLink'), address);
      return;
    }
    copied.value = true;
    setTimeout(() => {
      copied.value = false;
    }, 2000);
  }
  return (
    <>
      <IconButton icon={copied.value ? Check : Link} class="copy-link" label={t('replay.copyLink')} onClick={copy} />
      <span class={copied.value ? 'copied floating' : 'visually-hidden'} role="status">
        {copied.value && t('replay.linkCopied')}
      </span>
    </>
  );
}
