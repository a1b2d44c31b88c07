import type { Fault } from './reasons.js';

/** One fault that carries the rest in `params.others`. */
export function withOthers(first: Fault, others: Fault[], separator = ' '): Fault {
  if (others.length === 0) return first;
  const message = [first, ...others].map((each) => each.message).join(separator);
  return { ...first, params: { ...first.params, others }, message };
}

export interface CalendarFault {
  professional: string | null;
  fault: Fault;
}

/** A line for each calendar that fails. Undefined when none does. */
export function ofCalendars(faults: CalendarFault[]): Fault | undefined {
  const [first, ...others] = faults.map(({ professional, fault }) => {
    if (professional === null) return fault;
    const message = `For ${professional}: ${fault.message}`;
    return { ...fault, params: { ...fault.params, professional }, message };
  });
  return first && withOthers(first, others, '\n');
}
