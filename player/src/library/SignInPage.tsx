import { useEffect, useRef } from 'preact/hooks';
import logo from '../logo.svg';
import { rich, t } from '../messages/t';
import { path, search, siteUrl } from '../site/navigation';
import { Button } from '../ui/Button';
import { useTitle } from '../ui/useTitle';
import { postSignIn } from './api';
import { caller } from './caller';
import { Fault } from './Fault';
import { returnAddress } from './returnAddress';
import { useSubmit } from './useSubmit';

/** It has an address of its own, and also stands in for any page that the caller may not see yet. */
export function SignInPage({ forAdmins }: { forAdmins: boolean }) {
  useTitle(t('common.signIn'));
  const password = useRef<HTMLInputElement>(null);
  const { busy, fault, onSubmit } = useSubmit(async (fields) => {
    const signedIn = await postSignIn(String(fields.get('password')));
    caller.value = signedIn;
    if (forAdmins && signedIn.role !== 'admin') return t('signIn.notTheAdminPassword');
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
        <h1>{t('signIn.signInToHotwash')}</h1>
        <p>{forAdmins ? t('signIn.forAdmins') : t('signIn.thisSiteHasPassword')}</p>
      </div>
      <form class="form sign-in floating" onSubmit={onSubmit}>
        <label>
          {forAdmins ? t('signIn.adminPassword') : t('signIn.password')}
          <input ref={password} name="password" type="password" autocomplete="current-password" required />
        </label>
        <Fault text={fault} />
        <Button label={t('common.signIn')} type="submit" class="primary" aria-disabled={busy} />
        {forAdmins && <small class="muted">{rich('signIn.lostPassword')}</small>}
      </form>
      {caller.value?.role !== 'stranger' && <a href={siteUrl('./')}>{t('common.allRecordings')}</a>}
    </main>
  );
}
