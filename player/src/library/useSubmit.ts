import { useSignal } from '@preact/signals';
import { reasonOf } from './api';

/** A form's submission: whether it is under way, and why the last one failed. `send` may resolve to such a reason. */
export function useSubmit(send: (fields: FormData) => Promise<string | undefined>) {
  const busy = useSignal(false);
  const fault = useSignal<string | undefined>(undefined);

  async function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    fault.value = undefined;
    fault.value = await send(new FormData(event.target as HTMLFormElement)).catch(reasonOf);
    busy.value = false;
  }

  return { busy: busy.value, fault: fault.value, onSubmit };
}
