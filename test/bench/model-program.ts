/**
 * Chat Completions after a fixed delay, as a process of its own. It checks nothing and does as
 * little as it can, since it shares the machine with what is measured. A judge passes every draft.
 */
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { REPLY } from './clinic.js';

const delayMs = Number(process.argv[2]);
const USAGE = { prompt_tokens: 1_500, completion_tokens: 50, total_tokens: 1_550 };

const nothingSeen = () => ({ calls: 0, bytes: 0, latest: {} });
let seen = nothingSeen();

function contentFor({ response_format: format }) {
  if (!format) return REPLY;
  if (format.type === 'json_object') return JSON.stringify({ flagged: false, confidence: 0 });
  const checks = format.json_schema.schema.required;
  return JSON.stringify(Object.fromEntries(checks.map((check) => [check, null])));
}

function answer(response, request) {
  const message = { role: 'assistant', content: contentFor(request) };
  const completion = { id: 'chatcmpl-1', model: request.model, usage: USAGE };
  const choice = { index: 0, finish_reason: 'stop' };
  if (request.stream) {
    const chunk = JSON.stringify({ ...completion, choices: [{ ...choice, delta: message }] });
    response.setHeader('content-type', 'text/event-stream');
    response.end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  } else {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ...completion, choices: [{ ...choice, message }] }));
  }
}

const server = createServer({ keepAliveTimeout: 65_000 }, async (incoming, response) => {
  if (incoming.url === '/seen') {
    response.end(JSON.stringify(seen));
    seen = nothingSeen();
    return;
  }
  const due = sleep(delayMs);
  const body = await buffer(incoming);
  const request = JSON.parse(body.toString());
  seen.calls += 1;
  seen.bytes += body.length;
  seen.latest[request.response_format?.json_schema?.name ?? 'reply'] = request;
  await due;
  answer(response, request);
});
server.listen(0, '127.0.0.1', 1_024, () => console.log(`listening on ${server.address().port}`));
