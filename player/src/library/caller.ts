import { computed, signal } from '@preact/signals';
import { Refused } from '../site/request';
import { type Caller, read } from './api';

/** Who the server takes this browser to be, once it has said. */
export const caller = signal<Caller | undefined>(undefined);
export const callerFailure = signal<unknown>(undefined);
export const isAdmin = computed(() => caller.value?.role === 'admin');

export async function identifyCaller(): Promise<void> {
  try {
    caller.value = await read<Caller>('api/me');
  } catch (error) {
    callerFailure.value = error;
  }
}

/** A sign-in may expire, or end in another tab. Asking again makes the page show what this browser may now do. */
export function noticeLostAccess(error: unknown): void {
  if (error instanceof Refused && (error.status === 401 || error.status === 403)) identifyCaller();
}
