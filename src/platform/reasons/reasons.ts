/** Every reason for a user error, with its English sentence. Clients rely on these names. */
import { ACCESS } from './access.js';
import { AGENTS } from './agents.js';
import { CONVERSATIONS } from './conversations.js';
import { GENERAL } from './general.js';
import { IMPORTS } from './imports.js';
import { PRODUCT_FILES } from './product-files.js';
import { INTEGRATIONS } from './integrations.js';
import { WARNINGS } from './warnings.js';
import { SERVICES } from './services.js';
import { VENDORS } from './vendors.js';
import { PROVIDERS } from './providers.js';
import { MCP } from './mcp.js';
import { SCENARIOS } from './scenarios.js';
import { COPYING } from './copying.js';
import { CHECKS } from './checks.js';
import { KNOWLEDGE } from './knowledge.js';
import { LESSONS } from './lessons.js';
import { AGENT_FILES } from './agent-files.js';
import { PRODUCTS } from './products.js';
import { ORDERS } from './orders.js';
import { OUTREACH } from './outreach.js';
import { REMINDERS } from './reminders.js';
import { REPORTS } from './reports.js';
import { HOURS } from './hours.js';
import { APPROVALS } from './approvals.js';
import { TEAM_TEXTS } from './team-texts.js';
import { CALENDAR } from './calendar.js';
import { FILES } from './files.js';

export const REASONS = {
  ...GENERAL,
  ...ACCESS,
  ...CONVERSATIONS,
  ...AGENTS,
  ...INTEGRATIONS,
  ...WARNINGS,
  ...SERVICES,
  ...VENDORS,
  ...PROVIDERS,
  ...MCP,
  ...IMPORTS,
  ...PRODUCT_FILES,
  ...FILES,
  ...CALENDAR,
  ...HOURS,
  ...REPORTS,
  ...APPROVALS,
  ...TEAM_TEXTS,
  ...REMINDERS,
  ...PRODUCTS,
  ...OUTREACH,
  ...ORDERS,
  ...AGENT_FILES,
  ...KNOWLEDGE,
  ...LESSONS,
  ...CHECKS,
  ...COPYING,
  ...SCENARIOS,
};
export type Reason = keyof typeof REASONS;

/** `%{max}` quotes a parameter. `%{max:number}` groups its digits, and `%{list:or}` says "or". */
export const PLACEHOLDER = /%\{(\w+)(?::(number|or))?\}/g;

type NamesIn<Sentence> = Sentence extends `${string}%{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}:${string}` ? Name : Inside) | NamesIn<Rest>
  : never;
type Param = string | number | readonly string[];
type WithParams<Name, Quoted extends string> = [Quoted] extends [never]
  ? [reason: Name]
  : [reason: Name, params: Record<Quoted, Param>];

/** A reason with exactly the parameters that its sentence quotes, or a fault made earlier. */
export type FaultArgs =
  { [Name in Reason]: WithParams<Name, NamesIn<(typeof REASONS)[Name]>> }[Reason] | [fault: Fault];

export interface Fault {
  reason: Reason;
  /** The caller receives them, so they never hold a secret. */
  params: Record<string, unknown>;
  message: string;
}

export function faultOf(...[reason, given]: FaultArgs): Fault {
  if (typeof reason !== 'string') return reason;
  const params: Record<string, Param> = given ?? {};
  const message = REASONS[reason].replace(PLACEHOLDER, (_match, name: string, style?: string) => {
    if (style === 'number') return Number(params[name]).toLocaleString('en-US');
    return [params[name]].flat().join(style === 'or' ? ' or ' : ', ');
  });
  return { reason, params, message };
}
