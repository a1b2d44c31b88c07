import cors from 'cors';
import express, { type ErrorRequestHandler, type Response, type Router } from 'express';
import { ATTACHMENT_PATH } from '../channels/attachments/attachment.js';
import { WEBHOOK_PATH } from '../channels/channel.js';
import { isOutage } from '../platform/database/connect.js';
import { Refusal } from '../platform/errors.js';
import type { Log } from '../platform/log.js';
import type { ApiDependencies } from './dependencies.js';
import { toPublicError } from './errors.js';
import { MAX_WEBHOOK_BYTES } from './limits.js';

function refuse(response: Response, status: number, code: string, message: string): void {
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
}

function answerError(log: Log): ErrorRequestHandler {
  return (error: Error & { type?: string }, _request, response, next) => {
    if (error.type === 'entity.too.large') {
      log.error('A channel webhook was past 4 MB, and its message was not taken');
      return refuse(response, 413, 'LIMIT_EXCEEDED', 'A channel webhook has at most 4 MB.');
    }
    if (error instanceof Refusal) {
      return refuse(response, error.code === 'FORBIDDEN' ? 403 : 401, error.code, error.message);
    }
    if (!isOutage(error)) return next(error);
    response.status(503).json({ errors: [toPublicError(error, log)] });
  };
}

/** What WhatsApp providers call, and where the files that came through them are read. */
export function channelRoutes({
  webhooks,
  attachments,
  credentials,
  log,
}: ApiDependencies): Router {
  const router = express.Router();

  router.get(`${WEBHOOK_PATH}/:channelId`, async ({ params, originalUrl }, response) => {
    const query = new URLSearchParams(originalUrl.split('?')[1]);
    const answer = await webhooks.handshake(params.channelId, query);
    if (answer === null) return refuse(response, 403, 'FORBIDDEN', 'The verify token is wrong.');
    response.set('x-content-type-options', 'nosniff').type('text').send(answer);
  });

  // A signature covers the bytes as they came. Evolution can add its event's name to the path.
  const readBytes = express.raw({ type: () => true, limit: MAX_WEBHOOK_BYTES });
  router.post(
    `${WEBHOOK_PATH}/:channelId{/:secret}{/:event}`,
    readBytes,
    async (request, response) => {
      const { channelId, secret } = request.params;
      const rawBody = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
      const outcome = await webhooks.receive({
        channelId,
        secret,
        rawBody,
        headers: request.headers,
      });
      if (outcome === 'accepted') return void response.json({ received: true });
      if (outcome === 'no such channel')
        return refuse(response, 404, 'NOT_FOUND', 'No such channel.');
      log.warn({ channelId }, "A webhook lacked its channel's signature or secret");
      refuse(response, 401, 'UNAUTHENTICATED', 'The signature or the secret is wrong.');
    },
  );

  router.use(ATTACHMENT_PATH, cors({ maxAge: 7_200 }));
  router.get(`${ATTACHMENT_PATH}/:messageId`, async (request, response) => {
    const actor = await credentials.identify(request.get('authorization'));
    const file = await attachments.find(actor, request.params.messageId);
    if (!file) return refuse(response, 404, 'NOT_FOUND', 'No such file.');
    // A contact chose the file and its type, so no browser may run it as a page of this server.
    response.attachment(file.fileName ?? undefined).type(file.mimeType);
    response.set({ 'x-content-type-options': 'nosniff', 'content-security-policy': 'sandbox' });
    response.send(file.bytes);
  });

  return router.use(answerError(log));
}
