import {
  defineEnum,
  Field,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';

export const ModelCheck = defineEnum('ModelCheck', 'Something that Crivo needs a model to do.', {
  REPLY: "Answer a contact from the agent's instructions.",
  TRIGGER_CALL: 'Call a trigger, and answer from its result.',
  VERDICT_FAILS: 'As the judge, fail a draft with an invented price.',
  VERDICT_PASSES: 'As the judge, pass a draft with the right price.',
  LONG_PROMPT: 'Read a conversation of about 6,000 tokens from its start.',
  FALLBACK: 'As the fallback model, answer a contact.',
  TRANSCRIPTION: 'Transcribe a voice note in Portuguese.',
  EMBEDDING: 'Tell the passage that answers a question from one that does not.',
});
export type ModelCheck = keyof typeof ModelCheck;
export const MODEL_CHECKS = Object.values(ModelCheck);

export const ModelCheckStatus = defineEnum('ModelCheckStatus', 'How a check of a model went.', {
  PASSED: 'The model did it.',
  FAILED: 'It did not. `advice` says what to change.',
  SKIPPED: 'No model is set for it, and Crivo works without one.',
});
export type ModelCheckStatus = keyof typeof ModelCheckStatus;

@ObjectType('One line of a model test.')
export class ModelCheckResult {
  @Field(() => ModelCheck, 'What was asked.')
  check!: ModelCheck;

  @Field(() => ModelCheckStatus, 'How it went.')
  status!: ModelCheckStatus;

  @OptionalField(() => String, 'The model that was asked, if any.')
  model!: string | null;

  @Field(() => Int, 'How long it took.')
  milliseconds!: number;

  @Field(() => String, 'What the model did, in Portuguese.')
  detail!: string;

  @OptionalField(() => String, 'What to change, in Portuguese. Null when it passed.')
  advice!: string | null;
}
