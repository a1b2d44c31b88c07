/** Serves the script as Chat Completions, on a free loopback port. */
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import express, { type Response } from 'express';
import type { Clock } from '../clock.js';
import { listenOnLoopback, type LocalServer } from '../local-server.js';
import { answerFromScript, type ChatRequest, type ModelAnswer } from './script.js';

/** About a real model's pace, so that a reply can be seen to stream. */
const MS_PER_WORD = 30;
const MS_PER_CALL = 1_200;

function messageOf({ text, call }: ModelAnswer): object {
  const calls = call && [{ index: 0, id: randomUUID(), type: 'function', function: call }];
  return { role: 'assistant', content: text, tool_calls: calls };
}

async function stream(
  response: Response,
  answer: ModelAnswer,
  finishReason: string,
  isPaced: boolean,
): Promise<void> {
  const send = (choice: object): boolean =>
    response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
  response.type('text/event-stream');
  for (const word of answer.text?.split(/(?<=\s)/) ?? []) {
    if (isPaced) await pause(MS_PER_WORD);
    send({ delta: { content: word } });
  }
  send({ delta: messageOf({ call: answer.call }), finish_reason: finishReason });
  response.end('data: [DONE]\n\n');
}

/** While the clock is in the past, a call takes its time on that clock, and nobody waits for it. */
export function startScriptedModel(clock?: Clock): Promise<LocalServer> {
  const readBody = express.json({ limit: '25mb' });
  return listenOnLoopback(
    express().post('/chat/completions', readBody, async ({ body }, response) => {
      const request = body as ChatRequest;
      const answer = answerFromScript(request);
      const finishReason = answer.call ? 'tool_calls' : 'stop';
      clock?.moveTo(Date.now() + MS_PER_CALL);
      if (request.stream) return stream(response, answer, finishReason, !clock?.isBehind());
      response.json({ choices: [{ message: messageOf(answer), finish_reason: finishReason }] });
    }),
  );
}
