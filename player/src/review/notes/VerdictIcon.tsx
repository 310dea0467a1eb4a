import { Check, Wrench } from 'lucide-preact';
import type { Verdict } from './types';

/** So that the two are told apart by more than their colour. */
export function VerdictIcon({ verdict, size = 13 }: { verdict: Verdict; size?: number }) {
  const Icon = verdict === 'sustain' ? Check : Wrench;
  return <Icon size={size} strokeWidth={3} aria-hidden="true" />;
}
