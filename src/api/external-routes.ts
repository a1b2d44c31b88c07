import express, { type RequestHandler, type Router } from 'express';
import { openApiDocument } from '../external-agents/requests/openapi.js';
import { EXTERNAL_ROUTES, OPENAPI_PATH } from '../external-agents/requests/routes.js';
import { invalid } from '../platform/errors.js';
import { isJsonObject } from '../platform/text/json.js';
import { requirePermission, type Actor } from '../workspaces/actor.js';
import type { ApiDependencies } from './dependencies.js';
import { MAX_REQUEST_BYTES } from './limits.js';
import { admit, answerRestError } from './rest.js';

/** What an external agent calls. */
export function externalRoutes(deps: ApiDependencies): Router {
  const router = express.Router();
  const openApi = openApiDocument();
  router.get(OPENAPI_PATH, (_request, response) => void response.json(openApi));

  // Authenticates first, so that no body is read for an anonymous caller.
  const identify: RequestHandler = async (request, response, next) => {
    response.locals.actor = requirePermission(await admit(deps, request), 'REVIEWS_REQUEST');
    next();
  };
  const limit = MAX_REQUEST_BYTES;
  // A form lets a shell script send any text without having to write JSON.
  const readBody = [express.json({ limit }), express.urlencoded({ limit })];

  for (const route of EXTERNAL_ROUTES) {
    router.post(route.path, identify, ...readBody, async ({ body }, response) => {
      if (!isJsonObject(body)) throw invalid([], 'BODY_NOT_JSON');
      response.json(await route.run(deps.externalRequests, response.locals.actor as Actor, body));
    });
  }
  return router.use(answerRestError(deps.log));
}
