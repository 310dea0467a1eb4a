import type { Replay } from '../../replay/Replay';

/** What a link's `plan` may name, between dots. */
export const PLAN_PARTS = ['drawn', 'briefing'] as const;
type PlanPart = (typeof PLAN_PARTS)[number];

/** All of the plan is dashed, so that nobody takes it for what happened. */
export const PLAN_DASHES = [9, 8];

export function showsPlan(plan: string | undefined, part: PlanPart): boolean {
  return plan?.split('.').includes(part) ?? false;
}

/** So that a drawing does not vanish as it becomes part of the plan. */
export function showDrawnPlan(replay: Replay): void {
  const { plan } = replay.display.peek();
  if (!showsPlan(plan, 'drawn')) replay.change({ plan: withPlan(plan, 'drawn', true) });
}

export function withPlan(plan: string | undefined, part: PlanPart, shown: boolean): string | undefined {
  return PLAN_PARTS.filter((other) => (other === part ? shown : showsPlan(plan, other))).join('.') || undefined;
}
