import type { IncomingMessage } from 'node:http';
import express, { type Request, type RequestHandler } from 'express';
import { can } from '../workspaces/actor.js';
import type { ApiDependencies } from './dependencies.js';
import { MAX_IMPORT_BYTES, MAX_REQUEST_BYTES } from './limits.js';
import { identifyAndCount, type Requester } from './rates.js';

export interface Admitted extends Requester {
  /** The body's size as it was read. Content-Length can be missing, or count compressed bytes. */
  bytes: number;
}

const admitted = new WeakMap<IncomingMessage, Admitted>();

export function admittedOf(request: IncomingMessage): Admitted {
  const found = admitted.get(request);
  if (!found) throw new Error('The request did not pass through admitAndRead.');
  return found;
}

function readJson(limit: number): RequestHandler {
  return express.json({
    limit,
    verify: (request, _response, body) => void (admittedOf(request).bytes = body.length),
  });
}

/**
 * Checks the rate limit, then reads the body. Only a credential that may import can send a large
 * one.
 */
export function admitAndRead(deps: ApiDependencies): RequestHandler {
  const readOrdinary = readJson(MAX_REQUEST_BYTES);
  const readImport = readJson(MAX_IMPORT_BYTES);
  return async (request: Request, response, next) => {
    const authorization = request.get('authorization');
    const requester = await identifyAndCount(deps, authorization, deps.callerOf(request));
    admitted.set(request, { ...requester, bytes: 0 });

    // Apollo takes a missing body for a fault of the server, though it is the request's.
    request.body = {};
    const read = can(requester.actor, 'AGENTS_MANAGE') ? readImport : readOrdinary;
    read(request, response, next);
  };
}
