import { Layers } from 'lucide-preact';
import { t } from '../messages/t';
import { LABEL_MODES, LAYERS, sideFilter } from '../rendering/display';
import { Emblem } from '../rendering/Emblem';
import { MenuButton } from '../ui/MenuButton';
import { MenuOption, MenuOptions } from '../ui/MenuOption';
import type { Replay } from './Replay';
import { Slot } from './Slot';

export function LayerMenu({ replay }: { replay: Replay }) {
  const display = replay.display.value;
  const { factions } = replay.recording.roster.value;
  const filtered = display.side !== undefined || display.hidden.length > 0;

  return (
    <MenuButton icon={Layers} label={t('replay.layers')} id="layer-menu" filtered={filtered}>
      <MenuOptions legend={t('replay.layers')}>
        {LAYERS.map((layer) => (
          <MenuOption
            key={layer}
            label={t(`layer.${layer}`)}
            checked={!display.hidden.includes(layer)}
            onChange={() => replay.toggleLayer(layer)}
          />
        ))}
      </MenuOptions>
      <Slot replay={replay} name="layerMenu" />
      <MenuOptions legend={t('replay.names')}>
        {LABEL_MODES.map((labels) => (
          <MenuOption
            key={labels}
            group="labels"
            label={t(`labelMode.${labels}`)}
            checked={display.labels === labels}
            onChange={() => replay.change({ labels })}
          />
        ))}
      </MenuOptions>
      <MenuOptions legend={t('replay.side')}>
        <MenuOption
          group="side"
          label={t('common.allSides')}
          checked={!display.side}
          onChange={() => replay.change({ side: undefined })}
        />
        {factions.map((faction) => {
          const side = sideFilter(faction, factions);
          return (
            faction.key && (
              <MenuOption
                key={faction.key}
                group="side"
                label={[<Emblem key={side} faction={faction} size={12} />, faction.name]}
                checked={display.side === side}
                onChange={() => replay.change({ side })}
              />
            )
          );
        })}
      </MenuOptions>
    </MenuButton>
  );
}
