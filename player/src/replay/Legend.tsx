import { factionLookup } from '../mission/factions';
import { Emblem } from '../rendering/Emblem';

const ROLES = [
  'Rifleman',
  'Leader',
  'Medic',
  'Machine gunner',
  'Anti-tank',
  'Grenadier',
  'Marksman',
  'Radio',
  'Engineer',
  'Crew',
];

export function Legend() {
  const faction = factionLookup([])('WEST');
  return (
    <section class="legend">
      <h3 class="caption">Symbols</h3>
      <ul>
        {ROLES.map((role) => (
          <li key={role}>
            <Emblem faction={faction} identity={{ kind: 'unit', role }} size={20} /> {role}
          </li>
        ))}
        <li>
          <Emblem faction={faction} life="unconscious" size={20} /> Down
        </li>
        <li>
          <Emblem faction={faction} life="dead" size={20} /> Dead
        </li>
      </ul>
    </section>
  );
}
