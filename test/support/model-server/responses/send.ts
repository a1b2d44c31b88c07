import type { Response } from 'express';
import type { MessageAnswer } from '../answer.js';
import type { ChatRequest } from '../chat-request.js';
import { serverError } from '../errors.js';
import { buildReply, countTokens, uniqueId } from '../reply.js';
import { effortOf } from '../rules/models.js';
import { openStream, splitIntoFragments, textPieces } from '../stream.js';
import { outputItems, type OutputItem } from './items.js';

const INCOMPLETE_REASONS: Record<string, string> = {
  length: 'max_output_tokens',
  content_filter: 'content_filter',
};

type StreamEvent = [type: string, fields: object];

export async function sendResponse(
  response: Response,
  request: ChatRequest,
  answer: MessageAnswer,
): Promise<void> {
  const reply = buildReply(request, answer);
  const reason = INCOMPLETE_REASONS[reply.finishReason];
  const body = {
    id: uniqueId('resp_'),
    object: 'response',
    created_at: reply.header.created,
    model: request.model,
    status: reason ? 'incomplete' : 'completed',
    incomplete_details: reason ? { reason } : null,
    error: null,
    output: outputItems(reply, reply.reasoning !== null || effortOf(request) !== 'none'),
    usage: {
      input_tokens: reply.usage.prompt_tokens,
      input_tokens_details: { cached_tokens: reply.cachedTokens ?? 0 },
      output_tokens: reply.usage.completion_tokens,
      output_tokens_details: { reasoning_tokens: countTokens(reply.reasoning ?? '') },
      total_tokens: reply.usage.total_tokens,
    },
  };
  if (!request.stream) return void response.json(body);

  let sequence = 0;
  const send = (type: string, fields: object): void => {
    const data = JSON.stringify({
      type: `response.${type}`,
      sequence_number: sequence++,
      ...fields,
    });
    response.write(`event: response.${type}\ndata: ${data}\n\n`);
  };
  const begun = {
    ...body,
    status: 'in_progress',
    incomplete_details: null,
    output: [],
    usage: null,
  };

  openStream(response);
  send('created', { response: begun });
  try {
    for (const [index, item] of body.output.entries()) {
      for await (const [type, fields] of itemEvents(item, answer)) {
        if (response.destroyed) return;
        send(type, { output_index: index, item_id: item.id, ...fields });
      }
      send('output_item.done', { output_index: index, item });
    }
    send(body.status, { response: body });
  } catch (cause) {
    // The SDK throws nothing for this event: a client has to look for it.
    const error = { code: 'server_error', message: serverError(cause).message };
    send('failed', { response: { ...begun, status: 'failed', error } });
  }
  response.end();
}

async function* itemEvents(item: OutputItem, answer: MessageAnswer): AsyncGenerator<StreamEvent> {
  const status = 'in_progress';
  if (item.type === 'reasoning') {
    yield ['output_item.added', { item: { ...item, encrypted_content: undefined } }];
  } else if (item.type === 'function_call') {
    yield ['output_item.added', { item: { ...item, status, arguments: '' } }];
    for (const delta of splitIntoFragments(item.arguments))
      yield ['function_call_arguments.delta', { delta }];
    yield ['function_call_arguments.done', { name: item.name, arguments: item.arguments }];
  } else {
    yield ['output_item.added', { item: { ...item, status, content: [] } }];
    for (const [content_index, part] of item.content.entries()) {
      const isText = part.type === 'output_text';
      const [field, whole] = isText ? ['text', part.text] : ['refusal', part.refusal];
      yield ['content_part.added', { content_index, part: { ...part, [field]: '' } }];
      for await (const delta of isText ? textPieces(answer) : [whole])
        yield [`${part.type}.delta`, { content_index, delta }];
      yield [`${part.type}.done`, { content_index, [field]: whole }];
      yield ['content_part.done', { content_index, part }];
    }
  }
}
