import './referee.css';
import { useSignal } from '@preact/signals';
import { PenLine, RotateCcw, X } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { Panel } from '../../replay/sheet/Panel';
import { isPhone } from '../../replay/sheet/screenKind';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import { TextField } from '../order/TextField';
import type { Review } from '../Review';
import type { Evidence } from './evidence';
import { keyOfPerson, partyOf } from './parties';
import { RefereeSession } from './RefereeSession';

const PAGE = 100;
/** Leaves room in the step's note for the word before it. */
const MAX_RULING = 1900;

/** The fire between two parties or the people in a zone, and the ruling on it. */
export function RefereePanel({ review }: { review: Review }) {
  const session = useMemo(() => new RefereeSession(review), [review]);
  useEffect(() => session.run(), [session]);
  const { replay } = review;
  const [kind, evidence] = [session.kind.value, session.evidence.value];
  const presented = review.order.slideshow.presentedId.value;
  // A phone's caption has room only for the step's title.
  const ruling = review.order.book.order.value?.steps.find(({ id }) => id === presented)?.comment;

  return (
    <Panel replay={replay} id="referee" class="ruler-card referee" label={t('referee.title')} name={t('referee.name')}>
      <header class="lead">
        {(['fire', 'zone'] as const).map((one) => (
          <Button
            key={one}
            label={t(`referee.kind.${one}`)}
            aria-pressed={kind === one}
            onClick={() => kind === one || session.choose(one)}
          />
        ))}
        <IconButton icon={X} label={t('referee.close')} onClick={() => replay.change({ referee: undefined })} />
      </header>
      <div class="scrolling" data-scroll="referee">
        {ruling && isPhone() && <p class="finding">{ruling}</p>}
        {!presented && (kind === 'fire' ? <Parties session={session} /> : <Zones session={session} />)}
        <p role="status">{typeof evidence === 'object' ? evidence.summary : t(`referee.state.${evidence ?? kind}`)}</p>
        {(evidence === 'failed' || (evidence && replay.status.value !== 'ready')) && (
          <Button icon={RotateCcw} label={t('referee.again')} onClick={() => session.attempts.value++} />
        )}
        {typeof evidence === 'object' && (
          <>
            {!presented && review.order.book.mayWrite.value && <Ruling session={session} evidence={evidence} />}
            <Lines session={session} evidence={evidence} />
            <p class="muted">{evidence.caveats.join(' ')}</p>
          </>
        )}
      </div>
    </Panel>
  );
}

function Parties({ session }: { session: RefereeSession }) {
  const { replay, chosen, parties } = session;
  if (!replay.details.value || window.hotwashOffline) return <p>{t('referee.needsServer')}</p>;
  const selected = replay.selected.value && keyOfPerson(replay.selected.value);
  const unlisted = [...new Set([selected, ...chosen.value])].flatMap((key) =>
    parties.value.some((party) => party.key === key) ? [] : (partyOf(replay.recording.roster.value, key) ?? []),
  );
  const options = [...unlisted, ...parties.value].map(({ key, label }) => [key, label] as const);
  return (
    <div class="choices">
      {(['referee.one', 'referee.other'] as const).map((label, index) => (
        <Select
          key={label}
          aria-label={t(label)}
          value={chosen.value[index]}
          options={[['', t(label)], ...options]}
          onChoose={(key) => session.choose('fire', ...chosen.value.with(index, key))}
        />
      ))}
    </div>
  );
}

function Zones({ session }: { session: RefereeSession }) {
  const { replay, review, zones, chosen } = session;
  const options = zones.value.map(
    ({ key, name, fromMs }) =>
      [key, joinFacts(name, key.startsWith('m') && formatElapsed(fromMs - replay.startMs))] as const,
  );
  const drawing = review.pen.mode.value === 'area';
  return (
    <div class="choices">
      <Select
        aria-label={t('referee.zone')}
        value={chosen.value[0]}
        options={[['', t('referee.zone')], ...options]}
        onChoose={(key) => session.chooseZone(key)}
      />
      {review.mayDraw.value && (
        <Button
          icon={PenLine}
          label={t('referee.draw')}
          aria-pressed={drawing}
          onClick={() => {
            review.pen.mode.value = drawing ? undefined : 'area';
            replay.sheet.uncoverMap();
          }}
        />
      )}
    </div>
  );
}

function Lines({ session, evidence: { lines } }: { session: RefereeSession; evidence: Evidence }) {
  const { replay } = session;
  const shown = replay.shown.choice('refereeLines', PAGE);
  if (lines.length === 0) return null;
  return (
    <ol aria-label={t('referee.lines')}>
      {lines.slice(0, shown.value).map((line, index) => (
        <li key={index}>
          {line.heading && <p class="finding">{line.heading}</p>}
          <button type="button" class={line.inferred ? 'line inferred' : 'line'} onClick={() => session.open(line)}>
            <time>{formatElapsed(line.ms - replay.startMs)}</time>
            <span>{line.words}</span>
            <small class="muted">{line.detail}</small>
          </button>
        </li>
      ))}
      {lines.length > shown.value && (
        <li>
          <Button label={t('debrief.showMore', { count: lines.length })} onClick={() => (shown.value += PAGE)} />
        </li>
      )}
    </ol>
  );
}

function Ruling({ session, evidence }: { session: RefereeSession; evidence: Evidence }) {
  const ruling = useSignal('');
  return (
    <details>
      <summary>{t('referee.rule')}</summary>
      <TextField
        label={t('referee.ruling')}
        rows={2}
        value={ruling.value}
        maxLength={MAX_RULING}
        onChange={(words) => (ruling.value = words)}
      />
      <Button label={t('referee.save')} class="primary" onClick={() => session.save(evidence, ruling.value)} />
    </details>
  );
}
