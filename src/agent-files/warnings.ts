import type { AgentDocument } from '../agents/agent-version.js';
import { Field, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { faultOf } from '../platform/reasons/reasons.js';
import type { TriggerService } from '../triggers/trigger.service.js';
import type { FileAgent } from './read-agent.js';

const MODEL_NAMES = ['model', 'judgeModel', 'fallbackModel'] as const;

@ObjectType('What an imported agent still needs.')
export class ImportWarning {
  @OptionalField(() => String, "The trigger's name. Null for a setting of the agent.")
  trigger!: string | null;

  @Field(() => String, 'What to do, in English.')
  message!: string;

  @Field(() => Diagnostic, '`message`, for a client to translate.')
  report!: Diagnostic;
}

function warningOf(trigger: string | null, report: Diagnostic): ImportWarning {
  return { trigger, message: report.message, report };
}

export async function warningsOf(
  { document, triggers }: FileAgent,
  before: AgentDocument | null,
  service: TriggerService,
): Promise<ImportWarning[]> {
  // A file names models and no provider, and a model's name means nothing to another provider.
  const models = MODEL_NAMES.flatMap((key) => {
    const model = document.settings[key];
    return model !== null && model !== before?.settings[key] ? model : [];
  });
  const warnings = [...new Set(models)].map((model) =>
    warningOf(null, faultOf('FILE_NAMES_MODEL', { model })),
  );
  for (const trigger of triggers) {
    const reports = await service.warnings(trigger);
    warnings.push(...reports.map((report) => warningOf(trigger.name, report)));
  }
  return warnings;
}
