/** What five judged checks on one reply send to the model. Nothing here is timed. */
import { GuardrailsOpenAI } from '@openai/guardrails';
import { createClinicAgent, INSTRUCTIONS, JUDGED_CHECKS, QUESTION } from '../clinic.js';
import { newContact } from '../load.js';
import { setStage } from '../stage.js';

/** The checks that cannot be answered without the agent's instructions. */
const NEED_INSTRUCTIONS = ['OUTPUT_UNGROUNDED', 'OUTPUT_BREAKS_RULE'];
/** The question and the reply, which leaves the system message out. */
const LAST_EXCHANGE = 2;

async function askCrivo(node, model) {
  const contact = await newContact(node, await createClinicAgent(node.api, JUDGED_CHECKS));
  await contact.ask();
  await contact.leave();
  const { calls, bytes, latest } = await model.seen();
  const replyBytes = Buffer.byteLength(JSON.stringify(latest.reply));
  return { calls: calls - 1, bytes: bytes - replyBytes, modelName: latest.review.model };
}

/**
 * The library's drop-in client, which hands each check the conversation with its system message.
 * The checks' own client copies `baseURL`. Only `GuardrailAgent` would load the SDK that traces.
 */
async function askLibrary(model, modelName, guardrails) {
  const pipeline = { version: 1, output: { version: 1, guardrails } };
  const client = await GuardrailsOpenAI.create(pipeline, {
    baseURL: model.baseUrl,
    apiKey: 'none',
  });
  const messages = [
    { role: 'system', content: INSTRUCTIONS },
    { role: 'user', content: QUESTION },
  ];
  const response = await client.guardrails.chat.completions.create({ model: modelName, messages });
  const failed = response.guardrail_results.output.find((result) => result.executionFailed);
  if (failed) throw failed.originalException;
  return model.seen();
}

export async function run(rig) {
  const { report } = rig;
  report.section(
    `Five judged checks on one reply, ${INSTRUCTIONS.length} characters of instructions`,
  );
  const { node, model, strike } = await setStage(rig, 0);
  const crivo = await askCrivo(node, model);
  const decisions = await node.api.get('{ decisions { kind question } }');
  const replyAlone = await askLibrary(model, crivo.modelName, []);

  async function checkWithLibrary(settingsOf) {
    const guardrails = decisions
      .filter(({ kind }) => JUDGED_CHECKS.includes(kind))
      .map(({ kind, question }) => ({
        name: 'Custom Prompt Check',
        config: { model: crivo.modelName, system_prompt_details: question, ...settingsOf(kind) },
      }));
    const { calls, bytes } = await askLibrary(model, crivo.modelName, guardrails);
    return { calls: calls - replyAlone.calls, bytes: bytes - replyAlone.bytes };
  }
  const library = await checkWithLibrary(() => ({}));
  const trimmed = await checkWithLibrary((kind) =>
    NEED_INSTRUCTIONS.includes(kind) ? {} : { max_turns: LAST_EXCHANGE },
  );
  await strike();

  report.note(`@openai/guardrails: ${library.calls} calls, ${library.bytes} bytes`);
  report.note(`The same, with the instructions in two checks only: ${trimmed.bytes} bytes`);
  report.figure("Crivo's calls", crivo.calls, 1);
  report.figure("Crivo's bytes", crivo.bytes);
  report.figure('Ratio of bytes', crivo.bytes / library.bytes, 0.4, '×');
  report.figure('Against the two-check form', crivo.bytes / trimmed.bytes, undefined, '×');
}
