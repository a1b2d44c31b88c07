import { useEffect, useState } from 'react';

/** Every form that holds unsaved work. The router takes one blocker, so `LeaveGuard` asks for all. */
const forms = new Set<object>();

export function hasUnsavedWork(): boolean {
  return forms.size > 0;
}

/** For a step that has asked its own question, and leaves the page next. */
export function forgetUnsavedWork(): void {
  forms.clear();
}

/** Asks before the page is left while `isDirty`. Gives the way to give the work up without that. */
export function useUnsaved(isDirty: boolean): () => void {
  const [form] = useState({});
  useEffect(() => {
    if (isDirty) forms.add(form);
    return () => void forms.delete(form);
  }, [form, isDirty]);
  return () => void forms.delete(form);
}
