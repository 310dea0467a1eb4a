import logo from '../logo.svg';
import { t } from '../messages/t';
import { navigate, siteUrl } from '../site/navigation';
import { Button } from '../ui/Button';
import { useTitle } from '../ui/useTitle';
import { postFirstPassword } from './api';
import { caller } from './caller';
import { Fault } from './Fault';
import { Field } from './Field';
import { useSubmit } from './useSubmit';

/** The server's limit. */
const SHORTEST = 10;

/** Where the one-time link of a first start leads. Its token follows the `#`, which a browser sends to no server. */
export function PasswordPage() {
  useTitle(t('signIn.chooseAdminPassword'));
  const { busy, fault, onSubmit } = useSubmit(async (fields) => {
    const password = String(fields.get('password'));
    if (password !== fields.get('again')) return t('signIn.passwordsDiffer');
    caller.value = await postFirstPassword(location.hash.slice(1), password);
    navigate('./', { replace: true });
    return undefined;
  });

  return (
    <main class="notice">
      <img src={logo} alt="" width="40" height="40" />
      <div>
        <h1>{t('signIn.chooseAdminPassword')}</h1>
        <p>{t('signIn.passwordRules', { count: SHORTEST })}</p>
      </div>
      <form class="form sign-in floating" onSubmit={onSubmit}>
        <Field
          label={t('signIn.newPassword')}
          name="password"
          type="password"
          autocomplete="new-password"
          minLength={SHORTEST}
          required
        />
        <Field label={t('signIn.sameAgain')} name="again" type="password" autocomplete="new-password" required />
        <Fault text={fault} />
        <Button label={t('signIn.saveAndSignIn')} type="submit" class="primary" aria-disabled={busy} />
      </form>
      <a href={siteUrl('signin')}>{t('signIn.iAlreadyHavePassword')}</a>
    </main>
  );
}
