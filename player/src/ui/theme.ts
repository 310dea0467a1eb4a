import { computed, effect, signal } from '@preact/signals';

export type Theme = 'dark' | 'light';

const STORAGE_KEY = 'hotwash.theme';
const systemPrefersLight = matchMedia('(prefers-color-scheme: light)');
const systemIsLight = signal(systemPrefersLight.matches);
systemPrefersLight.addEventListener('change', (event) => {
  systemIsLight.value = event.matches;
});

function storedTheme(): Theme | undefined {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === 'dark' || stored === 'light' ? stored : undefined;
  } catch {
    return undefined;
  }
}

const chosen = signal(storedTheme());

/** The viewer's choice, else the system's. */
export const theme = computed<Theme>(() => chosen.value ?? (systemIsLight.value ? 'light' : 'dark'));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function toggleTheme(): void {
  chosen.value = theme.value === 'dark' ? 'light' : 'dark';
  try {
    localStorage.setItem(STORAGE_KEY, chosen.value);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}
