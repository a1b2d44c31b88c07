import { cutToCharacters } from '../../platform/text.js';
import type { TriggerRun } from './trigger-run.js';

const MAX_RESULT_CHARACTERS = 8_000;

type Reported = Pick<TriggerRun, 'status' | 'result' | 'inBackground'>;

export function cutForModel(text: string): string {
  const kept = cutToCharacters(text, MAX_RESULT_CHARACTERS);
  return kept === text ? text : `${kept}\n[truncated: the rest of the response was cut]`;
}

/** What the model is told of a call. It is also the judge's evidence of what happened. */
export function reportOf({ status, result, inBackground }: Reported): string {
  if (inBackground) {
    return 'Requested. The action runs in the background, and its result is not known.';
  }
  switch (status) {
    case 'SIMULATED':
      return 'Done (simulated: this is a test conversation). Reply as if it had succeeded.';
    case 'FAILED':
      return `Error: the action failed. ${result}`;
    case 'REFUSED':
      return `Error: the call was not run. ${result}`;
    case 'UNCONFIRMED':
    case 'RUNNING':
    case 'QUEUED':
      return [
        'Unconfirmed: it is not known whether the action happened.',
        result,
        'Do not call it again, and do not say that it worked or that it failed.',
      ]
        .filter(Boolean)
        .join(' ');
    case 'SUCCEEDED':
    case 'DISCARDED':
    case 'REPEATED':
      return result ?? '';
  }
}

/** A directive words a result, so it would mislead after an error. */
export function takesDirective({ status, inBackground }: Reported): boolean {
  return inBackground || status === 'SUCCEEDED' || status === 'SIMULATED';
}
