import { signal } from '@preact/signals';

/** The room that this page is in, which its address carries. */
export const roomCode = signal<string | undefined>(undefined);
