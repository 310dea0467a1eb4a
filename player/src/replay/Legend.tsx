import { t } from '../messages/t';
import { factionLookup } from '../mission/factions';
import { Emblem } from '../rendering/Emblem';
import { FIRST_AID, HEADQUARTERS, MINE, OBJECTIVE, SIDE_SHAPES, TURRET } from '../rendering/glyphs';
import { iconSymbol, MARKER_SYMBOLS } from '../rendering/markerSymbols';
import { PALETTES } from '../rendering/palette';
import { theme } from '../ui/theme';

const ROLES = [
  'rifleman',
  'leader',
  'medic',
  'machineGunner',
  'antiTank',
  'grenadier',
  'marksman',
  'radio',
  'engineer',
  'crew',
] as const;

/** The markers whose meaning is hardest to guess. */
const MARKERS = ['ambush', 'destroy', 'start', 'end', 'pickUp', 'join', 'respawn', 'minefield', 'other'] as const;

export function Legend() {
  const [faction, enemy] = ['WEST', 'EAST'].map(factionLookup([]));
  const { legible, blast, aid, text, faintText } = PALETTES[theme.value];
  const [blue, red] = [faction, enemy].map(({ colour }) => legible(colour));
  const marks = [
    ['objective', { d: OBJECTIVE, stroke: blue }],
    ['headquarters', { d: HEADQUARTERS, stroke: blue }],
    ['contested', { d: SIDE_SHAPES.WEST, stroke: red, 'stroke-dasharray': '3 3' }],
    ['projectile', { d: 'M-8 6L4-3a1.5 1.5 0 1 0 0-.1', stroke: blast }],
    ['smoke', { d: SIDE_SHAPES.WEST, fill: faintText, opacity: 0.6 }],
    ['mine', { d: MINE, stroke: red }],
    ['turret', { d: TURRET, stroke: text, transform: 'rotate(45) translate(0 6)' }],
    ['treatment', { d: FIRST_AID, stroke: aid }],
    ['militaryMarker', { d: iconSymbol('o_inf').path, stroke: red, transform: 'scale(.7)' }],
    ...MARKERS.map((name) => [`marker.${name}`, { d: MARKER_SYMBOLS[name].path, stroke: faintText }] as const),
  ] as const;
  return (
    <section class="legend">
      <h3 class="caption">{t('replay.symbols')}</h3>
      <ul>
        {ROLES.map((role) => (
          <li key={role}>
            <Emblem faction={faction} identity={{ kind: 'unit', role }} size={20} /> {t(`role.${role}`)}
          </li>
        ))}
        <li>
          <Emblem faction={faction} life="unconscious" size={20} /> {t('life.unconscious')}
        </li>
        <li>
          <Emblem faction={faction} life="dead" size={20} /> {t('life.dead')}
        </li>
        {marks.map(([name, path]) => (
          <li key={name}>
            <svg class="emblem" width={20} height={20} viewBox="-10 -10 20 20" aria-hidden="true">
              <path fill="none" stroke-width={1.5} {...path} />
            </svg>
            {t(`legend.${name}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
