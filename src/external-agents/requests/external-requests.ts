import type { z } from 'zod';
import { checkStorable, givenFields, parseInput } from '../../platform/validation.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import type { ReturnAnswer, ReviewAnswer, ScreeningAnswer } from './answers.js';
import type { RequestDependencies } from './dependencies.js';
import type { Subject } from './external-chats.js';
import { returnFields, reviewFields, screeningFields } from './fields.js';
import { requestReview } from './review-request.js';
import { requestScreening } from './screening-request.js';

/** Forms and no-code tools send an empty text for an optional field that has no value. */
const OPTIONAL_TEXTS = ['agentId', 'previousReviewId', 'idempotencyKey'];

function withoutBlanks(input: object): object {
  const given = Object.entries(givenFields(input));
  return Object.fromEntries(
    given.filter(([name, value]) => value !== '' || !OPTIONAL_TEXTS.includes(name)),
  );
}

/** What an agent with a channel of its own asks, over REST or GraphQL. `field` is where `input` stands. */
export class ExternalRequests {
  constructor(private readonly deps: RequestDependencies) {}

  async review(actor: Actor, input: object, field: string[]): Promise<ReviewAnswer> {
    return requestReview(this.deps, ...(await this.read(actor, reviewFields, input, field)));
  }

  async screen(actor: Actor, input: object, field: string[]): Promise<ScreeningAnswer> {
    return requestScreening(this.deps, ...(await this.read(actor, screeningFields, input, field)));
  }

  async returnToAgent(actor: Actor, input: object, field: string[]): Promise<ReturnAnswer> {
    const [subject] = await this.read(actor, returnFields, input, field);
    return this.deps.externalChats.change(subject, (editor) => {
      editor.returnToAgent();
      const { id: conversationId, status, tags } = editor.conversation;
      return { conversationId, status, tags };
    });
  }

  private async read<Fields extends z.output<typeof returnFields>>(
    actor: Actor,
    schema: z.ZodType<Fields>,
    input: object,
    field: string[],
  ): Promise<[Subject, Fields]> {
    const staff = requirePermission(actor, 'REVIEWS_REQUEST');
    checkStorable(input, field);
    const fields = parseInput(schema, withoutBlanks(input), field);
    return [await this.deps.externalChats.subjectOf(staff, fields, field), fields];
  }
}
