import { useEffect, useRef } from 'preact/hooks';
import logo from '../logo.svg';
import { path, search, siteUrl } from '../site/navigation';
import { useTitle } from '../ui/useTitle';
import { postSignIn } from './api';
import { caller } from './caller';
import { returnAddress } from './returnAddress';
import { useSubmit } from './useSubmit';

/** It has an address of its own, and also stands in for any page that the caller may not see yet. */
export function SignInPage({ forAdmins }: { forAdmins: boolean }) {
  useTitle('Sign in');
  const password = useRef<HTMLInputElement>(null);
  const { busy, fault, onSubmit } = useSubmit(async (fields) => {
    const signedIn = await postSignIn(String(fields.get('password')));
    caller.value = signedIn;
    if (forAdmins && signedIn.role !== 'admin') return 'That is the viewers’ password. This needs the admin’s.';
    if (path.value === 'signin')
      location.replace(returnAddress(new URLSearchParams(search.value).get('next'), siteUrl('./')));
    return undefined;
  });
  useEffect(() => {
    password.current?.focus();
    password.current?.select();
  }, [fault]);

  return (
    <main class="notice">
      <img src={logo} alt="" width="40" height="40" />
      <div>
        <h1>Sign in to Hotwash</h1>
        <p>{forAdmins ? 'Admins upload, edit and see what is being recorded.' : 'This site has a password.'}</p>
      </div>
      <form class="form sign-in floating" onSubmit={onSubmit}>
        <label>
          {forAdmins ? 'Admin password' : 'Password'}
          <input ref={password} name="password" type="password" autocomplete="current-password" required />
        </label>
        {fault && (
          <div class="danger" role="alert">
            {fault}
          </div>
        )}
        <button type="submit" class="primary" aria-disabled={busy}>
          Sign in
        </button>
        {forAdmins && (
          <small class="muted">
            At its first start, Hotwash printed the password or a link for choosing it. To get a new password, run{' '}
            <code>hotwash password</code> on the server.
          </small>
        )}
      </form>
      {caller.value?.role !== 'stranger' && <a href={siteUrl('./')}>All recordings</a>}
    </main>
  );
}
