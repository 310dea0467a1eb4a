import type { Faction } from '../mission/factions';
import type { Identity } from '../mission/Roster';
import type { Life } from '../recording/Chunk';
import { theme } from '../ui/theme';
import { CROSS, LYING, roleGlyph, SIDE_SHAPES, vehicleShape } from './glyphs';
import { PALETTES } from './palette';

interface Props {
  faction: Faction;
  /** Without one, it is the side's plain shape. */
  identity?: Pick<Identity, 'kind' | 'role'>;
  life?: Life | 'absent';
  size?: number;
}

/** The map's symbol for a side, unit or vehicle, to go beside its name. */
export function Emblem({ faction, identity, life = 'alive', size = 16 }: Props) {
  const { legible, accent } = PALETTES[theme.value];
  const colour = legible(faction.colour);
  const vehicle = identity?.kind === 'vehicle' ? vehicleShape(identity.role) : undefined;
  const [glyph, glyphColour] = {
    alive: [vehicle?.detail ?? (identity && roleGlyph(identity.role)), '#fff'],
    unconscious: [LYING, accent],
    dead: [CROSS, colour],
    absent: [],
  }[life];

  return (
    <svg
      class="emblem"
      width={size}
      height={size}
      viewBox={vehicle ? '-14 -14 28 28' : '-10 -10 20 20'}
      aria-hidden="true"
    >
      <path
        d={vehicle?.body ?? SIDE_SHAPES[faction.side]}
        fill={life === 'alive' ? colour : 'none'}
        stroke={life === 'alive' ? 'none' : colour}
        opacity={life === 'dead' || life === 'absent' ? 0.45 : 1}
      />
      {glyph && <path d={glyph} fill="none" stroke={glyphColour} stroke-width={life === 'alive' ? 1.4 : 2.2} />}
    </svg>
  );
}
