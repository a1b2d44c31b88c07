import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import type { Request, RequestHandler } from 'express';
import { GraphQLError } from 'graphql';
import { isJsonObject, parseJson } from '../platform/text/json.js';
import type { Log } from '../platform/monitoring/log.js';
import { admitOperation } from './cost.js';
import type { ApiDependencies } from './dependencies.js';
import {
  formatResultError,
  limitError,
  retryHeaders,
  toPublicError,
  UNAVAILABLE,
} from './errors.js';
import { admittedOf, type Admitted } from './graphql-body.js';
import {
  depthRule,
  limitBehind,
  MAX_REQUEST_BYTES,
  onlyImports,
  PARSE_OPTIONS,
  TOO_LARGE,
} from './limits.js';
import type { OperationRequest } from './persisted/persisted-operations.js';

interface Context extends Admitted {
  /** The document to run: the request's own, or the registered one that it names. */
  source: string | undefined;
  /** How many mutations the operation holds, once it is admitted. */
  mutations: number;
}

/** For a request that is refused before any of it runs. */
const STATUS_OF_CODE: Record<string, number> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
  PERSISTED_QUERY_NOT_FOUND: 200,
  [UNAVAILABLE]: 503,
};

function withStatus(error: GraphQLError, status: number): GraphQLError {
  const extensions = { ...error.extensions, http: { status } };
  return new GraphQLError(error.message, { nodes: error.nodes, extensions });
}

function toHttpError(thrown: unknown, log: Log): GraphQLError {
  const error = toPublicError(thrown, log);
  return withStatus(error, STATUS_OF_CODE[String(error.extensions.code)] ?? 500);
}

const runChosenSource: ApolloServerPlugin<Context> = {
  requestDidStart({ request, contextValue }) {
    request.query = contextValue.source;
    delete request.extensions?.persistedQuery;
    return Promise.resolve();
  },
};

function enforceLimits(deps: ApiDependencies): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    async didResolveOperation({ contextValue, document, operation, request: { variables } }) {
      if (contextValue.bytes > MAX_REQUEST_BYTES && !onlyImports(operation)) {
        throw withStatus(limitError(TOO_LARGE), 413);
      }
      // Without an operation nothing runs, and Apollo says why.
      if (!operation) return;
      try {
        const request = { document, operation, variables };
        contextValue.mutations = await admitOperation(deps, contextValue, request);
      } catch (thrown) {
        throw toHttpError(thrown, deps.log);
      }
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

/** Proxies and clients retry on a 429 or a 503 without reading the body. */
const reportRetryAsStatus: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ contextValue, response: { body, http } }) {
        const errors = body.kind === 'single' ? body.singleResult.errors : [];
        for (const { extensions } of errors ?? []) {
          if (extensions?.code === UNAVAILABLE) http.status = 503;
          // A retry of several mutations would repeat those that ran before the refused one.
          if (extensions?.code !== 'RATE_LIMITED' || contextValue.mutations > 1) continue;
          http.status = 429;
          const headers = retryHeaders(Number(extensions.retryAfterSeconds));
          for (const [name, value] of Object.entries(headers)) http.headers.set(name, value);
        }
        return Promise.resolve();
      },
    }),
};

function logFaults(log: Log): ApolloServerPlugin<Context> {
  return {
    unexpectedErrorProcessingRequest: ({ error }) =>
      Promise.resolve(log.error({ err: error }, 'A request failed')),
  };
}

function operationOf({ method, query: search, body }: Request): OperationRequest {
  if (method !== 'GET') return isJsonObject(body) ? body : {};
  const { query, extensions } = search;
  return { query, extensions: typeof extensions === 'string' ? parseJson(extensions) : undefined };
}

async function createContext(deps: ApiDependencies, request: Request): Promise<Context> {
  try {
    const admitted = admittedOf(request);
    const source = await deps.persisted.chooseSource(admitted.actor, operationOf(request));
    return { ...admitted, source, mutations: 0 };
  } catch (thrown) {
    throw toHttpError(thrown, deps.log);
  }
}

export async function startGraphqlHttp(
  deps: ApiDependencies,
): Promise<{ handler: RequestHandler; stop(): Promise<void> }> {
  const { schema, log } = deps;
  const apollo = new ApolloServer<Context>({
    schema,
    // Apollo would log an error as plain text, which may quote a request. See `logFaults`.
    logger: log.child({}, { level: 'silent' }),
    introspection: true,
    parseOptions: PARSE_OPTIONS,
    validationRules: [depthRule],
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Credentials never travel in cookies, so another site's request carries none.
    csrfPrevention: false,
    formatError: (formatted, error) =>
      error instanceof GraphQLError && error.path
        ? formatResultError(error, log)
        : (limitBehind(formatted)?.toJSON() ?? formatted),
    plugins: [
      runChosenSource,
      enforceLimits(deps),
      reportRetryAsStatus,
      logFaults(log),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      // Nothing goes to Apollo, whatever the environment holds, and no page loads from its CDN.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return {
    handler: expressMiddleware(apollo, { context: ({ req }) => createContext(deps, req) }),
    stop: () => apollo.stop(),
  };
}
