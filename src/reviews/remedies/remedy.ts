import { defineEnum, Field, ObjectType, OptionalField } from '../../platform/graphql/decorators.js';

export const RemedyKind = defineEnum('RemedyKind', 'A way to let a datum be given out.', {
  ADD_SHAREABLE: "Add it to the agent's `shareable`, for every contact.",
  SHARE_RESULTS: 'Set `shareResults` on the trigger that returned it.',
  ALLOW_FROM_CONVERSATION:
    "Set the guardrail's `allowFromConversation`, so that contacts hear their own data back.",
});
export type RemedyKind = keyof typeof RemedyKind;

@ObjectType('A change to the agent, after which a datum in the draft passes its check.')
export class Remedy {
  @Field(() => String, 'Names it within its finding, for `findingRemedyApply`.')
  key!: string;

  @Field(() => RemedyKind, 'What it changes.')
  kind!: RemedyKind;

  @OptionalField(() => String, 'For `ADD_SHAREABLE`: the datum, masked.')
  datum?: string;

  @OptionalField(() => String, "For `SHARE_RESULTS`: the trigger's name.")
  triggerName?: string;
}
