import { siteUrl } from '../site/navigation';

/** Tells an operator how recordings get here. */
export function SetupGuide() {
  const address = siteUrl('./').replace(/\/$/, '');
  return (
    <div class="setup">
      <section>
        <h3>Record a game server</h3>
        <p>
          Add the Hotwash mod to your Arma Reforger or Arma 3 server, and give it this address. In Reforger, that is{' '}
          <code>receiverUrl</code> in <code>profile/Hotwash/settings.json</code>.
        </p>
        <pre>{address}</pre>
        <p>
          If this site is public or behind a proxy, also set <code>HOTWASH_INGEST_KEY</code> here and give the mod the
          same key.
        </p>
      </section>
      <section>
        <h3>Import recordings</h3>
        <p>As an admin, drop OCAP recordings or Hotwash packages on this page. Or, on the server:</p>
        <pre>hotwash import FILE...</pre>
        <p>
          <code>hotwash migrate</code> brings over a whole OCAP2 site, and keeps its links working.
        </p>
      </section>
      <section>
        <h3>Try it without a game</h3>
        <p>This sends a simulated battle, just as a game server would:</p>
        <pre>hotwash simulate --to {address}</pre>
        <p>
          Add <code>--speed 1</code> to watch it live.
        </p>
      </section>
    </div>
  );
}
