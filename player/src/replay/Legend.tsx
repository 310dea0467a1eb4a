import { t } from '../messages/t';
import { factionLookup } from '../mission/factions';
import { Emblem } from '../rendering/Emblem';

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

export function Legend() {
  const faction = factionLookup([])('WEST');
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
      </ul>
    </section>
  );
}
