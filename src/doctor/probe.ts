import type { ModelGateway } from '../platform/model/gateway.js';
import type { Model, UsageListener } from '../platform/model/types.js';
import { cutToCharacters, isLongerThan, toOneLine } from '../platform/text/text.js';

const MAX_QUOTED_CHARACTERS = 160;

export interface ProbeSetup {
  gateway: ModelGateway;
  model: Model;
  onUsage?: UsageListener;
}

/** With `advice`, the model answered, but not as Crivo needs. */
export interface Finding {
  detail: string;
  advice?: string;
}

/** Throws a ModelError when the call itself fails. */
export type Probe = (setup: ProbeSetup) => Promise<Finding>;

export function quoted(text: string): string {
  const line = toOneLine(text);
  const ellipsis = isLongerThan(line, MAX_QUOTED_CHARACTERS) ? '…' : '';
  return `“${cutToCharacters(line, MAX_QUOTED_CHARACTERS)}${ellipsis}”`;
}
