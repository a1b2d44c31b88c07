import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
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
import { isJsonObject, parseJson } from '../platform/json.js';
import type { Actor } from '../workspaces/actor.js';
import type { Caller } from '../workspaces/caller.js';
import type { ApiDependencies } from './dependencies.js';
import { formatResultError, toPublicError, UNAVAILABLE } from './errors.js';
import { depthRule, MAX_REQUEST_BYTES, onlyImports, PARSE_OPTIONS, TOO_LARGE } from './limits.js';
import type { OperationRequest } from './persisted/persisted-operations.js';

interface Context {
  actor: Actor;
  caller: Caller;
  /** The document to run: the request's own, or the registered one that it names. */
  source: string | undefined;
}

/** For a request that is refused before any of it runs. */
const STATUS_OF_CODE: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  PERSISTED_QUERY_NOT_FOUND: 200,
  [UNAVAILABLE]: 503,
};

const runChosenSource: ApolloServerPlugin<Context> = {
  requestDidStart({ request, contextValue }) {
    request.query = contextValue.source;
    delete request.extensions?.persistedQuery;
    return Promise.resolve();
  },
};

const refuseLargeUnlessImport: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ request, operation }) {
        const isLarge = Number(request.http?.headers.get('content-length')) > MAX_REQUEST_BYTES;
        if (!isLarge || onlyImports(operation)) return Promise.resolve();
        const extensions = { code: 'LIMIT_EXCEEDED', http: { status: 413 } };
        return Promise.reject(new GraphQLError(TOO_LARGE, { extensions }));
      },
    }),
};

/** Proxies and clients retry on a 503 without reading the body. */
const reportOutageAsStatus: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ response: { body, http } }) {
        const errors = body.kind === 'single' ? body.singleResult.errors : [];
        if (errors?.some(({ extensions }) => extensions?.code === UNAVAILABLE)) http.status = 503;
        return Promise.resolve();
      },
    }),
};

function operationOf({ method, query: search, body }: Request): OperationRequest {
  if (method !== 'GET') return isJsonObject(body) ? body : {};
  const { query, extensions } = search;
  return { query, extensions: typeof extensions === 'string' ? parseJson(extensions) : undefined };
}

async function createContext(deps: ApiDependencies, request: Request): Promise<Context> {
  try {
    const actor = await deps.credentials.identify(request.get('authorization'));
    return {
      actor,
      caller: deps.callerOf(request),
      source: await deps.persisted.chooseSource(actor, operationOf(request)),
    };
  } catch (thrown) {
    const { message, extensions } = toPublicError(thrown, deps.log);
    const http = { status: STATUS_OF_CODE[String(extensions.code)] ?? 500 };
    throw new GraphQLError(message, { extensions: { ...extensions, http } });
  }
}

export async function startGraphqlHttp(
  deps: ApiDependencies,
): Promise<{ handler: RequestHandler; stop(): Promise<void> }> {
  const { schema, log } = deps;
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    parseOptions: PARSE_OPTIONS,
    validationRules: [depthRule],
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Credentials never travel in cookies, so another site's request carries none.
    csrfPrevention: false,
    formatError: (formatted, error) =>
      error instanceof GraphQLError && error.path ? formatResultError(error, log) : formatted,
    plugins: [
      runChosenSource,
      refuseLargeUnlessImport,
      reportOutageAsStatus,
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
