import './downloads.css';
import { Download, FileText } from 'lucide-preact';
import { t } from '../messages/t';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { recordingUrl } from '../site/recordings';

const REPORTS = [
  ['HTML', '/report/html'],
  ['Markdown', '/report/markdown'],
  ['JSON', '/report/json'],
];

const TABLES = '/export/csv';

const EXPORTS = [
  ['offline', '/export/html'],
  ['tables', TABLES],
  ['geojson', '/export/geojson'],
  ['tacview', '/export/acmi'],
  ['package', '/download'],
  ['ocap', '/export/ocap2'],
  ['athena', '/export/athena'],
] as const;

/** Where decimals are written with a comma, Excel parts its columns at semicolons. */
function separatorQuery(): string {
  return (0.5).toLocaleString().includes(',') ? '?separator=semicolon' : '';
}

/** What the server can make of a finished recording. */
export function downloadsFeature(replay: Replay): Feature {
  return { slots: { detailsTab: !window.hotwashOffline && <Downloads replay={replay} /> } };
}

function Downloads({ replay: { details } }: { replay: Replay }) {
  if (details.value?.status !== 'ready') return null;
  const { id } = details.value;
  return (
    <>
      <section>
        <h2 class="caption">{t('downloads.report')}</h2>
        <div class="actions">
          <a class="button" href={recordingUrl(id, '/report')} target="_blank" rel="noreferrer">
            <FileText size={14} aria-hidden="true" /> {t('downloads.openReport')}
          </a>
        </div>
        <div class="actions">
          {REPORTS.map(([name, path]) => (
            <a
              key={name}
              class="button"
              href={recordingUrl(id, path)}
              download
              aria-label={t('downloads.reportAs', { format: name })}
            >
              <Download size={14} aria-hidden="true" /> {name}
            </a>
          ))}
        </div>
      </section>
      <section>
        <h2 class="caption">{t('downloads.download')}</h2>
        <dl class="downloads">
          {EXPORTS.map(([name, path]) => (
            <div key={name}>
              <dt>
                <a class="button" href={recordingUrl(id, path === TABLES ? path + separatorQuery() : path)} download>
                  <Download size={14} aria-hidden="true" /> {t(`downloads.name.${name}`)}
                </a>
              </dt>
              <dd class="muted">{t(`downloads.about.${name}`)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
