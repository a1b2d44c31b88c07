import { Field, Int, ObjectType, OptionalField } from '../../platform/graphql/decorators.js';
import type { ExternalSettings } from '../external-settings.js';
import { OPENAPI_PATH, REVIEWS_PATH, SCREENINGS_PATH } from '../requests/routes.js';
import { agentInstructions, curlExample, pythonExample, typeScriptExample } from './examples.js';

@ObjectType(
  'All that it takes to connect an external agent. The examples read its key from `CRIVO_KEY`.',
)
export class ExternalSetup {
  @Field(() => String, 'Where the agent posts each reply before it sends it.')
  reviewUrl!: string;

  @Field(
    () => String,
    "Where an agent with a channel of its own posts each of a contact's messages.",
  )
  screeningUrl!: string;

  @Field(() => String, 'Where those routes are described.')
  openApiUrl!: string;

  @Field(
    () => String,
    "One shell command that has a reply reviewed, with the agent's key in `CRIVO_KEY`.",
  )
  curl!: string;

  @Field(() => String, 'A TypeScript function that has a reply and its rerun reviewed.')
  typescript!: string;

  @Field(() => String, 'The same as a Python function.')
  python!: string;

  @Field(
    () => String,
    'For the prompt of an agent that calls `reviewUrl` as a tool. In Portuguese.',
  )
  instructions!: string;

  @OptionalField(() => String, "Where messages from Crivo's channels are forwarded to.")
  forwardUrl!: string | null;

  @Field(() => Int, 'How long a forwarded message waits for its reply, before a handoff.')
  timeoutMs!: number;

  @Field(() => Boolean, 'Whether a message that may have arrived is forwarded again.')
  idempotent!: boolean;
}

export function describeSetup(
  baseUrl: string,
  { url, timeoutMs, idempotent }: ExternalSettings,
): ExternalSetup {
  const reviewUrl = baseUrl + REVIEWS_PATH;
  return {
    reviewUrl,
    screeningUrl: baseUrl + SCREENINGS_PATH,
    openApiUrl: baseUrl + OPENAPI_PATH,
    curl: curlExample(reviewUrl),
    typescript: typeScriptExample(reviewUrl),
    python: pythonExample(reviewUrl),
    instructions: agentInstructions(reviewUrl),
    forwardUrl: url,
    timeoutMs,
    idempotent,
  };
}
