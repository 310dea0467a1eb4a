import './downloads.css';
import { Download, FileText } from 'lucide-preact';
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
  ['Offline replay', '/export/html', 'One page that plays with no server'],
  ['Tables', TABLES, 'CSV, for a spreadsheet'],
  ['GeoJSON', '/export/geojson', 'Tracks, kills and engagements'],
  ['Tacview', '/export/acmi', 'ACMI, to watch in 3D'],
  ['Package', '/download', 'For another Hotwash'],
  ['OCAP2 file', '/export/ocap2', 'For an OCAP2 site'],
  ['Athena zip', '/export/athena', 'For Athena Desktop'],
];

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
        <h2 class="caption">Report</h2>
        <div class="actions">
          <a class="button" href={recordingUrl(id, '/report')} target="_blank" rel="noreferrer">
            <FileText size={14} aria-hidden="true" /> Open the report
          </a>
        </div>
        <div class="actions">
          {REPORTS.map(([name, path]) => (
            <a key={name} class="button" href={recordingUrl(id, path)} download aria-label={`Report as ${name}`}>
              <Download size={14} aria-hidden="true" /> {name}
            </a>
          ))}
        </div>
      </section>
      <section>
        <h2 class="caption">Download</h2>
        <dl class="downloads">
          {EXPORTS.map(([name, path, about]) => (
            <div key={name}>
              <dt>
                <a class="button" href={recordingUrl(id, path === TABLES ? path + separatorQuery() : path)} download>
                  <Download size={14} aria-hidden="true" /> {name}
                </a>
              </dt>
              <dd class="muted">{about}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
