import { Moon, Sun } from 'lucide-preact';
import { IconButton } from './IconButton';
import { theme, toggleTheme } from './theme';

export function ThemeToggle() {
  const dark = theme.value === 'dark';
  return (
    <IconButton icon={dark ? Sun : Moon} label={`Use the ${dark ? 'light' : 'dark'} theme`} onClick={toggleTheme} />
  );
}
