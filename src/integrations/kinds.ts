import { feegowIntegration } from './feegow/feegow.js';
import { googleCalendarIntegration } from './google/kind.js';
import type { IntegrationKind, IntegrationType } from './integration-kind.js';
import { metaAdsIntegration } from './meta/kind.js';
import { webhookIntegration } from './webhook.js';

export const INTEGRATION_KINDS: readonly IntegrationKind[] = [
  webhookIntegration,
  googleCalendarIntegration,
  metaAdsIntegration,
  feegowIntegration,
];

export function kindOf(type: IntegrationType): IntegrationKind {
  const kind = INTEGRATION_KINDS.find((each) => each.type === type);
  if (!kind) throw new Error(`No integration is listed for ${type}.`);
  return kind;
}
