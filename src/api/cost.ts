/** What an operation could cost at most, worked out before any of it runs. */
import {
  getNamedType,
  getNullableType,
  getVariableValues,
  GraphQLError,
  isIntrospectionType,
  isLeafType,
  isListType,
  Kind,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../platform/database/paging.js';
import { messageOf } from '../platform/errors.js';
import type { ApiDependencies } from './dependencies.js';
import { limitError } from './errors.js';
import { countRequests, type Requester } from './rates.js';

/** For a contact or an anonymous caller, who reads at most one conversation or the schema. */
const PUBLIC_COST_LIMIT = 100_000;
/** Counting stops at this limit, so that deeply reused fragments cannot make it slow. */
const MAX_SELECTIONS = 10_000;

const COST = {
  scalar: 1,
  object: 2,
  /** Such a field runs a query of its own. */
  withArguments: 50,
  /** Such a field is answered for every type or field of the schema. */
  introspection: 250,
  /** Only aliases can make an answer about the schema many times larger than the schema. */
  aliasedIntrospection: 5_000,
  root: 1_000,
};
/** Each reads a whole agent, with its triggers, a whole suite, or a period's visits. */
const AS_DEAR_AS_ROOT = new Set([
  'Agent.file',
  'AgentVersion.document',
  'AgentVersion.differences',
  'SuiteRun.result',
  'SuiteRun.results',
  'Agent.newFailures',
  'Agent.draftRun',
  'AgentVersion.triggers',
  'AgentVersion.triggersDocument',
  'Lesson.proposal',
  'Report.totals',
  'Report.days',
  'Report.groups',
  'Report.busiestHours',
  'Report.csv',
]);
/** Lists without pages, such as an agent's triggers, are short as a rule. */
const ASSUMED_LIST_LENGTH = 10;

export interface Operation {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables?: Record<string, unknown> | null;
}

interface Price {
  cost: number;
  mutations: number;
}

/** How many times the field's own selections are answered. */
function repeatsOf({ field, args }: ComplexityEstimatorArgs): number {
  if (field.args.some(({ name }) => name === 'first')) {
    // A size out of range is refused by its field, which names the argument.
    const size = Number(args.last ?? args.first ?? DEFAULT_PAGE_SIZE);
    return Math.min(Math.max(size, 1), MAX_PAGE_SIZE);
  }
  const isUnpagedList = isListType(getNullableType(field.type)) && field.name !== 'nodes';
  return isUnpagedList ? ASSUMED_LIST_LENGTH : 1;
}

function costOfField(selected: ComplexityEstimatorArgs, isRoot: boolean): number {
  const { type, field, node, childComplexity } = selected;
  if (isIntrospectionType(type)) {
    return (node.alias ? COST.aliasedIntrospection : COST.introspection) + childComplexity;
  }

  const inner = repeatsOf(selected) * childComplexity;
  if (isRoot || AS_DEAR_AS_ROOT.has(`${type.name}.${field.name}`)) return COST.root + inner;
  if (field.args.length > 0) return COST.withArguments + inner;
  return isLeafType(getNamedType(field.type)) ? COST.scalar : COST.object + inner;
}

/** For a valid document. Throws if its variables are not, or if it has too many selections. */
export function priceOf(schema: GraphQLSchema, request: Operation): Price {
  const { document, operation, variables } = request;
  const rootType = schema.getRootType(operation.operation);
  let mutations = 0;

  function estimate(selected: ComplexityEstimatorArgs): number {
    if (selected.field.name === '__typename') return COST.scalar;
    if (selected.type === schema.getMutationType()) mutations += 1;
    return costOfField(selected, selected.type === rootType);
  }

  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const cost = getComplexity({
    schema,
    query: { ...document, definitions: [operation, ...fragments] },
    variables: variables ?? {},
    estimators: [estimate],
    maxQueryNodes: MAX_SELECTIONS,
  });
  return { cost, mutations };
}

function hasBadVariables(schema: GraphQLSchema, { operation, variables }: Operation): boolean {
  const definitions = operation.variableDefinitions ?? [];
  return 'errors' in getVariableValues(schema, definitions, variables ?? {}, { maxErrors: 1 });
}

function whyUnpriced(error: unknown): GraphQLError {
  // The library's error for too many selections is the only one that points at no place.
  if (error instanceof GraphQLError && error.nodes) {
    const extensions = { code: 'BAD_USER_INPUT' };
    return new GraphQLError(messageOf(error), { nodes: error.nodes, extensions });
  }
  const limit = MAX_SELECTIONS.toLocaleString('en-US');
  return limitError(
    `The cost limit allows fewer than ${limit} selections, counting a fragment's at each use.`,
  );
}

function costLimitOf({ limits }: ApiDependencies, { actor }: Requester): number {
  return actor.kind === 'staff' ? limits.costPerOperation : PUBLIC_COST_LIMIT;
}

/**
 * Throws for an operation that costs too much, or whose mutations pass the rate. Returns how many
 * mutations it holds.
 */
export async function admitOperation(
  deps: ApiDependencies,
  requester: Requester,
  request: Operation,
): Promise<number> {
  let price: Price;
  try {
    price = priceOf(deps.schema, request);
  } catch (error) {
    // Execution reports every bad variable, and runs nothing.
    if (hasBadVariables(deps.schema, request)) return 0;
    throw whyUnpriced(error);
  }

  const costLimit = costLimitOf(deps, requester);
  if (price.cost > costLimit) {
    const [cost, limit] = [price.cost, costLimit].map((each) => each.toLocaleString('en-US'));
    throw limitError(
      `The operation costs ${cost}, and the cost limit is ${limit}. Ask for smaller pages or fewer fields.`,
    );
  }
  // The request was already counted once, which covers its first mutation.
  if (price.mutations > 1) await countRequests(deps, requester, price.mutations - 1);
  return price.mutations;
}
