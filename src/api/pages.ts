/** Serves what the build makes of src/console. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import compression from 'compression';
import express, { type RequestHandler, type Router } from 'express';

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('#package.json'));
const PAGES_FOLDER = join(PACKAGE_FOLDER, 'dist/console');

const PAGE_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "font-src 'self' data:",
  "frame-ancestors 'none'",
  "base-uri 'none'",
].join('; ');

const setPageHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    'content-security-policy': PAGE_POLICY,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  });
  next();
};

/** The console draws its own pages, and says so itself when an address names none. */
const sendConsole: RequestHandler = (request, response, next) => {
  // A program that accepts anything, such as a health check at a wrong path, must get its 404.
  const wantsPage = request.path === '/' || request.accepts('json', 'html') === 'html';
  if (!wantsPage || /^\/(v1|assets|explorer)\b/.test(request.path)) return next();
  response.sendFile('app/index.html', { root: PAGES_FOLDER });
};

export function pageRoutes(): Router {
  const folder = (name: string): string => join(PAGES_FOLDER, name);
  // The names of these files hold a hash of their content.
  const forever = { immutable: true, maxAge: '1y' };
  return express
    .Router()
    .use(setPageHeaders, compression())
    .use('/explorer', express.static(folder('explorer')))
    .use('/assets', express.static(folder('app/assets'), forever))
    .use(express.static(folder('webchat'), { maxAge: '5m' }), express.static(folder('app')))
    .get('/{*path}', sendConsole);
}
