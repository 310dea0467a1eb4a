import logo from '../logo.svg';
import { navigate, siteUrl } from '../site/navigation';
import { useTitle } from '../ui/useTitle';
import { postFirstPassword } from './api';
import { caller } from './caller';
import { useSubmit } from './useSubmit';

/** The server's limit. */
const SHORTEST = 10;

/** Where the one-time link of a first start leads. Its token follows the `#`, which a browser sends to no server. */
export function PasswordPage() {
  useTitle('Choose the admin password');
  const { busy, fault, onSubmit } = useSubmit(async (fields) => {
    const password = String(fields.get('password'));
    if (password !== fields.get('again')) return 'The two passwords differ. Type them again.';
    caller.value = await postFirstPassword(location.hash.slice(1), password);
    navigate('./', { replace: true });
    return undefined;
  });

  return (
    <main class="notice">
      <img src={logo} alt="" width="40" height="40" />
      <div>
        <h1>Choose the admin password</h1>
        <p>Use at least {SHORTEST} characters. This link works only once.</p>
      </div>
      <form class="form sign-in floating" onSubmit={onSubmit}>
        <label>
          New password
          <input name="password" type="password" autocomplete="new-password" minLength={SHORTEST} required />
        </label>
        <label>
          The same again
          <input name="again" type="password" autocomplete="new-password" required />
        </label>
        {fault && (
          <div class="danger" role="alert">
            {fault}
          </div>
        )}
        <button type="submit" class="primary" aria-disabled={busy}>
          Save and sign in
        </button>
      </form>
      <a href={siteUrl('signin')}>I already have the password</a>
    </main>
  );
}
