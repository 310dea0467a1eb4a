import './sight.css';
import { MapPin, X } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatKilometres } from '../messages/format';
import { t } from '../messages/t';
import { positionText } from '../mission/grid';
import { locate } from '../mission/scene';
import type { Replay } from '../replay/Replay';
import { Panel } from '../replay/sheet/Panel';
import { describeGround } from '../terrain/sight/eyes';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { Select } from '../ui/Select';
import { MEMORY_MS } from './Knowledge';
import { SELECTED } from './key';
import { COLOURS, RADIUS } from './Shading';
import { SightSession } from './SightSession';

/** The controls and the key of both views of sight, which last as long as it is open. */
export function SightPanel({ replay, onClose }: { replay: Replay; onClose: () => void }) {
  const session = useMemo(() => new SightSession(replay), [replay]);
  useEffect(() => session.run(), [session]);

  return (
    <Panel
      replay={replay}
      id="sight"
      class="ruler-card sight-card fits"
      label={t('sight.title')}
      name={t('sight.name')}
    >
      <header class="lead">
        <h2>{t('sight.title')}</h2>
        <IconButton icon={X} label={t('sight.close')} shortcut="E" onClick={onClose} />
      </header>
      <div class="scrolling">
        {replay.ground.hasHeights.value && <Viewpoint session={session} />}
        <SideChoice session={session} />
        <p class="muted">{describeGround(replay.ground)}</p>
      </div>
    </Panel>
  );
}

function Viewpoint({ session }: { session: SightSession }) {
  const { replay, picker } = session;
  const [place, subject] = [session.place.value, replay.selected.value];
  const picking = replay.viewport.tool.value === picker;
  const state = session.shading.value?.state.value ?? 'working';
  const isSet = place || (session.key.value === SELECTED && subject);
  const identity = subject && (locate(subject, replay.scene.value)?.identity ?? subject.identities[0]);
  const from = place ? positionText(place, 4, replay.ground.grid.value) : (identity?.name ?? '');
  return (
    <section>
      <p role="status">
        {picking
          ? t('sight.pressTheMap')
          : isSet
            ? t(`sight.state.${state}`, { from, range: formatKilometres(RADIUS) })
            : t('sight.help')}
      </p>
      {isSet && state === 'shown' && (
        <ul class="key">
          {(['seen', 'unsure', 'hidden'] as const).map((sight) => (
            <li key={sight} style={{ '--shade': COLOURS[sight] }}>
              {t(`sight.shade.${sight}`)}
            </li>
          ))}
        </ul>
      )}
      <div class="choices">
        <Button
          icon={MapPin}
          label={t('sight.pickPoint')}
          aria-pressed={picking}
          onClick={() => session.pick(!picking)}
        />
        {session.key.value !== SELECTED && (
          <Button label={t('sight.useSelected')} onClick={() => replay.change({ sight: SELECTED })} />
        )}
      </div>
    </section>
  );
}

function SideChoice({ session }: { session: SightSession }) {
  const { replay, sides, side, key } = session;
  const state = session.knowledge.value?.state.value;
  return (
    <section>
      <Select
        aria-label={t('sight.knew.choice')}
        value={side.value?.value ?? ''}
        options={[
          ['', t('sight.knew.everyone')],
          ...sides.value.map(({ faction, value }) => [value, t('sight.knew.side', { side: faction.name })] as const),
        ]}
        onChoose={(knew) => replay.change({ knew: knew || undefined, sight: key.value ?? SELECTED })}
      />
      {state && (
        <p aria-busy={state === 'working'}>
          {state === 'failed'
            ? t('sight.state.failed')
            : t(replay.ground.hasHeights.value ? 'sight.knew.help' : 'sight.knew.byFire', {
                minutes: MEMORY_MS / 60_000,
              })}
        </p>
      )}
    </section>
  );
}
