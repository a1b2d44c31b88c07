import { useEffect, useState } from 'react';

/** What leaving would lose: what was typed, or a secret that is shown once. */
export type AtStake = 'work' | 'secret';

/** Every form that holds unsaved work. The router takes one blocker, so `LeaveGuard` asks for all. */
const forms = new Map<object, AtStake>();

export function hasUnsavedWork(): boolean {
  return forms.size > 0;
}

export function whatIsAtStake(): AtStake {
  return [...forms.values()].includes('secret') ? 'secret' : 'work';
}

/** For a step that has asked its own question, and leaves the page next. */
export function forgetUnsavedWork(): void {
  forms.clear();
}

/** Asks before the page is left while `isDirty`. Gives the way to give the work up without that. */
export function useUnsaved(isDirty: boolean, atStake: AtStake = 'work'): () => void {
  const [form] = useState({});
  useEffect(() => {
    if (isDirty) forms.set(form, atStake);
    return () => void forms.delete(form);
  }, [form, isDirty, atStake]);
  return () => void forms.delete(form);
}
