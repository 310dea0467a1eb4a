import { useEffect, useState } from 'preact/hooks';
import { t } from '../../messages/t';
import { type Faction, factionLookup } from '../../mission/factions';
import { parseJson } from '../../recording/source';
import type { Manifest } from '../../recording/types';
import { ServerSource } from '../../site/recordings';
import { type Edit, type Entry, type RelationChoice, reasonOf } from '../api';
import { Fault } from '../Fault';
import { Field, SelectField } from '../Field';

const LONGEST_NAME = 60;

/** Pairs grow with the square of the factions, and past this a form is no way to choose among them. */
const MOST_PAIRS = 45;

interface Relation extends RelationChoice {
  source: 'game' | 'inferred' | 'admin';
}

interface Factions {
  all: Faction[];
  /** Each pair that is offered, with its relations in order of time. */
  pairs: { one: Faction; other: Faction; relations: Relation[] }[];
}

interface Loaded {
  value?: Factions;
  error?: unknown;
}

const isPair = (one: string, other: string) => (relation: RelationChoice) =>
  (relation.faction === one && relation.other === other) || (relation.faction === other && relation.other === one);

async function loadFactions({ id, revision }: Entry): Promise<Factions> {
  const source = new ServerSource(id);
  source.revision = revision;
  const read = async <T,>(entry: string) => parseJson<T>(await source.read(entry));
  const [{ mission }, { forces, relations }] = await Promise.all([
    read<Manifest>('manifest.json'),
    read<{ forces: { factions: string[] }[]; relations: Relation[] }>('verdicts.json.gz'),
  ]);
  const factionOf = factionLookup(mission.factions ?? []);
  const all = forces.flatMap(({ factions }) => factions.filter(Boolean).map(factionOf));
  const pairs = all.flatMap((one, index) =>
    all.slice(index + 1).map((other) => ({ one, other, relations: relations.filter(isPair(one.key, other.key)) })),
  );
  return { all, pairs: pairs.length > MOST_PAIRS ? [] : pairs };
}

/** A running mission has none. */
export function useFactions(entry: Entry): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  useEffect(() => {
    if (entry.status !== 'ready') return;
    loadFactions(entry).then(
      (value) => setLoaded({ value }),
      (error) => setLoaded({ error }),
    );
  }, [entry]);
  return loaded;
}

function chosen({ relations }: Entry, one: Faction, other: Faction): string {
  const relation = relations.find(isPair(one.key, other.key));
  return relation ? (relation.allied ? 'allied' : 'hostile') : '';
}

const nameOf = ({ sideNames }: Entry, { key }: Faction) => (Object.hasOwn(sideNames, key) && sideNames[key]) || '';

/** What holds if the admin does not choose. While their choice overrules that, it is unknown. */
function otherwise(relations: Relation[]): string {
  const last = relations.at(-1);
  if (!last || last.source === 'admin') return t('library.relation.automatic');
  const state = relations.some(({ allied }) => allied !== last.allied)
    ? 'changing'
    : last.allied
      ? 'allied'
      : 'hostile';
  return t('library.relation.found', { state, source: last.source });
}

export function SideFields({ entry, factions: { value, error } }: { entry: Entry; factions: Loaded }) {
  if (error) return <Fault text={t('library.sidesDidNotLoad', { reason: reasonOf(error) })} />;
  if (!value)
    return (
      <small class="muted" role="status">
        {t('library.loadingSides')}
      </small>
    );
  return (
    <>
      {value.all.length > 0 && (
        <fieldset>
          <legend class="caption">{t('library.sideNames')}</legend>
          <div class="pair">
            {value.all.map((faction, index) => (
              <Field
                key={faction.key}
                label={faction.name}
                name={`name${index}`}
                defaultValue={nameOf(entry, faction)}
                placeholder={faction.name}
                maxLength={LONGEST_NAME}
              />
            ))}
          </div>
        </fieldset>
      )}
      {value.pairs.length > 0 && (
        <fieldset>
          <legend class="caption">{t('library.relations')}</legend>
          <div class="pair">
            {value.pairs.map(({ one, other, relations }, index) => (
              <SelectField
                key={index}
                label={t('library.relation.pair', { one: one.name, other: other.name })}
                name={`relation${index}`}
                initial={chosen(entry, one, other)}
                options={[
                  ['', otherwise(relations)],
                  ['allied', t('library.relation.allied')],
                  ['hostile', t('library.relation.hostile')],
                ]}
              />
            ))}
          </div>
          <small class="muted">{t('library.relationsHelp')}</small>
        </fieldset>
      )}
    </>
  );
}

/** Whatever the form does not show stays as it is. */
export function changedSides(entry: Entry, { all, pairs }: Factions, field: (name: string) => string): Edit {
  const changes: Edit = {};
  all.forEach((faction, index) => {
    const name = field(`name${index}`);
    if (name !== nameOf(entry, faction))
      changes.sideNames = { ...(changes.sideNames ?? entry.sideNames), [faction.key]: name };
  });
  pairs.forEach(({ one, other }, index) => {
    const choice = field(`relation${index}`);
    if (choice === chosen(entry, one, other)) return;
    changes.relations = (changes.relations ?? entry.relations).filter((each) => !isPair(one.key, other.key)(each));
    if (choice) changes.relations.push({ faction: one.key, other: other.key, allied: choice === 'allied' });
  });
  return changes;
}
