import type { Action, Order, OrderAnswer, Step } from './types';

type Edit = (order: Order) => Order;

/** Any change to the steps makes them the leader's. */
function withSteps(change: (steps: Step[]) => Step[]): Edit {
  return (order) => ({ ...order, shaped: true, steps: change(order.steps) });
}

/** After the step with this id, or else at the end. */
export function addStep(step: Step, after?: string): Edit {
  return withSteps((steps) => steps.toSpliced(steps.findIndex(({ id }) => id === after) + 1 || steps.length, 0, step));
}

export function changeStep(id: string, change: Partial<Step>): Edit {
  return withSteps((steps) => steps.map((step) => (step.id === id ? { ...step, ...change } : step)));
}

export function renameStep({ id, origin }: Step, title: string): Edit {
  return changeStep(id, { title, origin: origin && { ...origin, renamed: true } });
}

export function dropStep(id: string): Edit {
  return withSteps((steps) => steps.filter((step) => step.id !== id));
}

export function moveStep(id: string, to: number): Edit {
  return (order) => {
    const from = order.steps.findIndex((step) => step.id === id);
    if (from < 0 || to === from || to < 0 || to >= order.steps.length) return order;
    return withSteps((steps) => steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]))(order);
  };
}

/** The mission, the intent and the actions stay. */
export function backToProposed({ chapters, proposed }: OrderAnswer): Edit {
  const steps = proposed.flatMap((id) => chapters.find((chapter) => chapter.id === id) ?? []);
  return (order) => ({ ...order, shaped: false, steps });
}

export function withActions(change: (actions: Action[]) => Action[]): Edit {
  return (order) => ({ ...order, actions: change(order.actions) });
}
