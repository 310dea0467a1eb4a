import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from './storage';

export type Theme = 'dark' | 'light';

const systemPrefersLight = matchMedia('(prefers-color-scheme: light)');
const systemIsLight = signal(systemPrefersLight.matches);
systemPrefersLight.addEventListener('change', (event) => {
  systemIsLight.value = event.matches;
});

const chosen = signal((['dark', 'light'] as const).find((name) => name === recall('localStorage', 'theme')));

/** The viewer's choice, else the system's. */
export const theme = computed<Theme>(() => chosen.value ?? (systemIsLight.value ? 'light' : 'dark'));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function toggleTheme(): void {
  chosen.value = theme.value === 'dark' ? 'light' : 'dark';
  remember('localStorage', 'theme', chosen.value);
}
