import type { Signal } from '@preact/signals';
import { t } from '../messages/t';
import { LABEL_MODES } from '../rendering/display';
import type { Shortcut } from './Feature';
import type { Replay } from './Replay';

const PAN_PIXELS = 80;

/** Every shortcut, by heading. The help dialog lists this same table. */
export function shortcuts(replay: Replay): Record<string, Shortcut[]> {
  const { playback, viewport, features, helpOpen } = replay;
  const flip = (open: Signal<boolean>) => () => {
    open.value = !open.value;
  };
  const pan = (right: number, up: number) => {
    replay.stopFollowing();
    viewport.renderer?.panBy(right * PAN_PIXELS, up * PAN_PIXELS);
  };
  const moveLoopEnd = (end: 1 | -1) => {
    const { fromMs, toMs } = playback.loop.value ?? playback.span;
    playback.loopBetween(playback.ms.value, end < 0 ? toMs : fromMs);
  };
  const goToEnd = (end: 1 | -1) => {
    if (end > 0 && replay.status.value !== 'ready') playback.goLive();
    else playback.seek(end * Infinity);
  };
  const backOut = () => {
    if (viewport.tool.value) viewport.tool.value = undefined;
    else if (!features.value.some((feature) => feature.onEscape?.())) replay.select(undefined);
  };
  const nextLabels = () => {
    const next = LABEL_MODES.indexOf(replay.display.value.labels) + 1;
    replay.change({ labels: LABEL_MODES[next % LABEL_MODES.length] });
  };

  return {
    [t('shortcuts.playback')]: [
      { keys: [' '], does: t('shortcuts.playOrPause'), run: () => playback.toggle() },
      {
        keys: ['ArrowLeft', 'ArrowRight'],
        does: t('shortcuts.skip'),
        run: (direction, { shiftKey }) => replay.skip(direction * (shiftKey ? 60_000 : 10_000)),
      },
      { keys: [',', '.'], does: t('shortcuts.stepOneFrame'), run: (direction) => replay.step(direction) },
      {
        keys: ['p', 'n'],
        does: t('shortcuts.previousOrNextEvent'),
        run: (direction) => replay.goToNeighbour(direction),
      },
      { keys: ['[', ']'], does: t('shortcuts.slowerOrFaster'), run: (direction) => playback.changeSpeed(direction) },
      { keys: ['r'], does: t('playback.reverse'), run: () => playback.reverse() },
      { keys: ['l'], does: t('shortcuts.loopAroundThisMoment'), run: () => replay.toggleLoop() },
      { keys: ['i', 'o'], does: t('shortcuts.moveLoopEnd'), run: moveLoopEnd },
      { keys: ['Home', 'End'], does: t('shortcuts.goToEitherEnd'), run: goToEnd },
    ],
    [t('shortcuts.map')]: [
      { keys: ['a', 'd'], does: t('shortcuts.panWestOrEast'), run: (direction) => pan(direction, 0) },
      { keys: ['s', 'w'], does: t('shortcuts.panSouthOrNorth'), run: (direction) => pan(0, direction) },
      {
        keys: ['-', '+'],
        does: t('shortcuts.zoomOutOrIn'),
        run: (direction) => viewport.renderer?.zoomBy(2 ** direction),
      },
      { keys: ['0'], does: t('replay.showEveryone'), run: () => replay.showEveryone() },
      { keys: ['f'], does: t('shortcuts.followSelection'), run: () => replay.toggleFollowing() },
      { keys: ['Escape'], does: t('shortcuts.backOut'), run: backOut },
      { keys: ['m'], does: t('shortcuts.changeLabels'), run: nextLabels },
      { keys: ['b'], does: t('shortcuts.showOrHidePanel'), run: () => replay.togglePanel() },
      { keys: ['?'], does: t('shortcuts.showThisHelp'), run: flip(helpOpen) },
    ],
    ...Object.assign({}, ...features.peek().map((feature) => feature.shortcuts)),
  };
}

/** Listens for the shortcuts, of which a feature may bring more as it loads, and returns how to stop. */
export function bindShortcuts(table: () => Record<string, Shortcut[]>): () => void {
  function onKey(event: KeyboardEvent) {
    // Many layouts type [ and ] with AltGr, which Windows reports as Ctrl and Alt.
    const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (event.defaultPrevented || modified || isSpokenFor(event)) return;
    const key = keyOf(event);
    const shortcut = Object.values(table())
      .flat()
      .find(({ keys }) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run(shortcut.keys[0] === key ? -1 : 1, event);
  }
  // A clicked button keeps the focus, and would take the next Space for itself.
  function onClick({ detail, target }: MouseEvent) {
    if (detail > 0 && target instanceof Element && !target.closest('dialog, [popover]'))
      target.closest('button')?.blur();
  }
  addEventListener('keydown', onKey);
  addEventListener('click', onClick);
  return () => {
    removeEventListener('keydown', onKey);
    removeEventListener('click', onClick);
  };
}

function keyOf({ key, code }: KeyboardEvent): string {
  // On most keyboards + needs Shift, and = is the same key without.
  if (key === '=') return '+';
  if (key.length > 1) return key;
  // A layout with another alphabet goes by where the key lies.
  return (key > '~' && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** Whether the focused control, or something open above the page, has its own use for the key. */
function isSpokenFor({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input:is([type=search], [type=text], :not([type])), textarea, dialog')) return true;
  if (key === 'Escape') return document.querySelector(':popover-open') !== null;
  if (key === ' ') return target.matches('button, input:not([type=range])');
  return key.length > 1 && target.matches('select, input[type=radio]');
}
