import { rich, t } from '../messages/t';
import { siteUrl } from '../site/navigation';

/** Tells an operator how recordings get here. */
export function SetupGuide() {
  const address = siteUrl('./').replace(/\/$/, '');
  return (
    <div class="setup">
      <section>
        <h3>{t('setup.recordGameServer')}</h3>
        <p>{rich('setup.addTheMod')}</p>
        <pre>{address}</pre>
        <p>{rich('setup.ingestKey')}</p>
      </section>
      <section>
        <h3>{t('setup.importRecordings')}</h3>
        <p>{t('setup.importHelp')}</p>
        <pre>hotwash import FILE...</pre>
        <p>{rich('setup.migrate')}</p>
      </section>
      <section>
        <h3>{t('setup.tryItWithoutGame')}</h3>
        <p>{t('setup.simulateHelp')}</p>
        <pre>hotwash simulate --to {address}</pre>
        <p>{rich('setup.watchLive')}</p>
      </section>
    </div>
  );
}
