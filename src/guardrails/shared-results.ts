/** Which of a turn's trigger results may be given out. */
import { returnsBusinessData } from '../actions/returned-data.js';
import { REPORT_MARKERS } from '../triggers/runs/model-report.js';
import type { Trigger } from '../triggers/trigger.js';
import type { Source, TurnEvidence } from './evidence.js';

export interface MarkedSource extends Source {
  /** Its action repeats no argument, so a datum in both was really found. */
  neverEchoes?: boolean;
}

export interface SharingTrigger extends Pick<Trigger, 'id' | 'name' | 'shareResults'> {
  hasBusinessData: boolean;
}

export function toSharingTrigger({ id, name, shareResults, action }: Trigger): SharingTrigger {
  return { id, name, shareResults, hasBusinessData: returnsBusinessData(action) };
}

/** The report of a call that did not succeed opens with our own words, and a result does not. */
function hasSucceeded({ result }: Source): boolean {
  return !REPORT_MARKERS.some((marker) => result.startsWith(marker));
}

function unmarked(marked: MarkedSource): Source {
  const source = { ...marked };
  delete source.isShareable;
  delete source.neverEchoes;
  return source;
}

/** Replaces any earlier marks. A review stores them, so it is judged again as it was at first. */
export function markShared<Marked extends TurnEvidence>(
  evidence: Marked,
  triggers: readonly SharingTrigger[] = [],
): Marked {
  const sources = evidence.sources.map(unmarked).map((source): MarkedSource => {
    const trigger = triggers.find(({ name }) => name === source.trigger);
    if (!trigger?.shareResults || !hasSucceeded(source)) return source;
    return { ...source, isShareable: true, neverEchoes: trigger.hasBusinessData };
  });
  return { ...evidence, sources };
}

/** Only local checks read the marks. */
export function withoutMarks<Marked extends TurnEvidence>(evidence: Marked): Marked {
  return { ...evidence, sources: evidence.sources.map(unmarked) };
}
