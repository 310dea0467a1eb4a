import { computed } from '@preact/signals';
import { Eye } from 'lucide-preact';
import { t } from '../messages/t';
import { FEATURE_VIEWS } from '../rendering/display';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { Lookout } from '../terrain/sight/Lookout';
import { IconButton } from '../ui/IconButton';
import { useLatest } from '../ui/useLatest';
import { SELECTED } from './key';

/** What a person or a point could see, and the map as one side knew it. */
export function sightFeature(replay: Replay): Feature {
  const isOpen = computed(() => !!(replay.display.value.sight || replay.display.value.knew));
  const toggle = () => replay.change({ sight: isOpen.value ? undefined : SELECTED, knew: undefined });

  function Tool() {
    return <IconButton icon={Eye} label={t('sight.title')} shortcut="E" pressed={isOpen.value} onClick={toggle} />;
  }
  function View() {
    const open = isOpen.value;
    const loaded = useLatest(() => (open ? import('./SightPanel') : undefined), [open]);
    return open && loaded ? <loaded.SightPanel replay={replay} onClose={toggle} /> : null;
  }

  return {
    slots: { mapTools: <Tool />, panels: <View /> },
    shortcuts: { [t('sight.name')]: [{ keys: ['e'], does: t('sight.title'), run: toggle }] },
    onEscape() {
      // Whatever else is open or selected goes first.
      const display = replay.display.value;
      const others = FEATURE_VIEWS.some((name) => name !== 'sight' && name !== 'knew' && display[name]);
      const closes = isOpen.value && !others && !display.squads && !replay.selected.value;
      if (closes) toggle();
      return closes;
    },
    run: () => () => Lookout.dismiss(replay.ground),
  };
}
