import { Moon, Sun } from 'lucide-preact';
import { t } from '../messages/t';
import { IconButton } from './IconButton';
import { theme, toggleTheme } from './theme';

export function ThemeToggle() {
  const dark = theme.value === 'dark';
  return (
    <IconButton
      icon={dark ? Sun : Moon}
      label={dark ? t('common.useLightTheme') : t('common.useDarkTheme')}
      onClick={toggleTheme}
    />
  );
}
