/** The Portuguese for each reason in schema/reasons.json. */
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

export const PORTUGUESE = {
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

/** `%{name}` quotes a parameter, and `%{name:style}` writes it in one of the styles below. */
export const PLACEHOLDER = /%\{(\w+)(?::(\w+))?\}/g;

/** The API's names for types, formats and a spreadsheet's columns. */
const WORDS: Record<string, string> = {
  string: 'um texto',
  number: 'um número',
  int: 'um número inteiro',
  boolean: 'verdadeiro ou falso',
  array: 'uma lista',
  object: 'um objeto JSON',
  record: 'um objeto JSON',
  url: 'um endereço',
  uuid: 'um identificador (UUID)',
  date: 'uma data',
  datetime: 'uma data com hora',
  code: 'código',
  name: 'nome',
  description: 'descrição',
  category: 'categoria',
  priceCentavos: 'preço',
  regularPriceCentavos: 'preço normal',
  variant: 'variação',
  stock: 'estoque',
};

const EITHER = new Intl.ListFormat('pt-BR', { type: 'disjunction' });

function write(value: unknown, style?: string): string {
  if (style === 'number') return Number(value).toLocaleString('pt-BR');
  if (style === 'word') return WORDS[String(value)] ?? String(value);
  if (!Array.isArray(value)) return String(value);
  if (style === 'or') return EITHER.format(value.map(String));
  // Each inner list holds the headings that would do for one column.
  if (style === 'columns')
    return value.map((group) => write(group, 'or')).join(', e de outra para ');
  return value.join(', ');
}

export function fill(text: string, params: Record<string, unknown>): string {
  return text.replace(PLACEHOLDER, (_match, name: string, style?: string) =>
    write(params[name], style),
  );
}

export interface Reasoned {
  reason?: string;
  params?: unknown;
}

/** The parameters that no sentence quotes. */
interface Extras {
  column?: string;
  professional?: string;
  providerCode?: string;
  others?: Reasoned[];
}

/** Undefined for a reason that this build of the console does not know. */
export function inPortuguese({ reason = '', params }: Reasoned): string | undefined {
  const text = (PORTUGUESE as Record<string, string>)[reason];
  if (text === undefined) return undefined;
  const given = (params ?? {}) as Extras & Record<string, unknown>;
  // A fault in a spreadsheet's row may name its column, and the row may have more faults.
  const column =
    given.column && !text.includes('%{column') ? `Coluna ${write(given.column, 'word')}: ` : '';
  const professional = given.professional ? `${given.professional}: ` : '';
  const code = given.providerCode ? ` (${given.providerCode})` : '';
  const own = professional + column + fill(text, given) + code;
  return [own, ...(given.others ?? []).map(inPortuguese)].join(professional ? '\n' : ' ');
}
