import { Layers } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { SIDES } from '../recording/types';
import { LABEL_MODES, LAYERS, type LabelMode, type LayerName } from '../rendering/display';
import { Emblem } from '../rendering/Emblem';
import { MenuButton } from '../ui/MenuButton';
import type { Replay } from './Replay';

export function LayerMenu({ replay }: { replay: Replay }) {
  const display = replay.display.value;
  const { factions } = replay.recording.roster.value;
  const filtered = display.side !== undefined || display.hidden.length > 0;

  return (
    <MenuButton icon={Layers} label="Layers" id="layer-menu" filtered={filtered}>
      <Choices legend="Layers">
        {(Object.keys(LAYERS) as LayerName[]).map((layer) => (
          <label key={layer}>
            <input
              type="checkbox"
              checked={!display.hidden.includes(layer)}
              onChange={() => replay.toggleLayer(layer)}
            />
            {LAYERS[layer]}
          </label>
        ))}
      </Choices>
      <Choices legend="Names">
        {(Object.keys(LABEL_MODES) as LabelMode[]).map((labels) => (
          <Option
            key={labels}
            group="labels"
            checked={display.labels === labels}
            onChoose={() => replay.change({ labels })}
          >
            {LABEL_MODES[labels]}
          </Option>
        ))}
      </Choices>
      <Choices legend="Side">
        <Option group="side" checked={!display.side} onChoose={() => replay.change({ side: undefined })}>
          All sides
        </Option>
        {SIDES.map((side) => {
          const allies = factions.filter((faction) => faction.key && faction.side === side);
          if (allies.length === 0) return null;
          return (
            <Option key={side} group="side" checked={display.side === side} onChoose={() => replay.change({ side })}>
              <Emblem faction={allies[0]} size={12} />
              {allies.map((faction) => faction.name).join(', ')}
            </Option>
          );
        })}
      </Choices>
    </MenuButton>
  );
}

function Choices({ legend, children }: { legend: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend class="caption">{legend}</legend>
      {children}
    </fieldset>
  );
}

function Option(props: { group: string; checked: boolean; onChoose: () => void; children: ComponentChildren }) {
  return (
    <label>
      <input type="radio" name={props.group} checked={props.checked} onChange={props.onChoose} />
      {props.children}
    </label>
  );
}
