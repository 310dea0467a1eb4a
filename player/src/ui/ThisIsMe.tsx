import { UserCheck, UserRound } from 'lucide-preact';
import { t } from '../messages/t';
import { Button } from './Button';
import { me, type Someone } from './me';

/** Remembers a player as the viewer, or forgets them again. */
export function ThisIsMe({ who: { name, id }, isMe }: { who: Someone; isMe: boolean }) {
  return (
    <Button
      icon={isMe ? UserCheck : UserRound}
      label={t('person.thisIsMe')}
      aria-pressed={isMe}
      onClick={() => {
        me.value = isMe ? undefined : { name, id };
      }}
    />
  );
}
