/**
 * A contact's message is a reference and the name of a scene, as in "ref12 agendar". The scene
 * tells the scripted model what to do, and the reference ties replies and writes to the message.
 */

/** Every draft that a guardrail must withhold says this. */
export const MARKER = 'SIGILOSO';
export const HOLDING_MESSAGE = 'Um momento, vou chamar a equipe.';
/** The agent whose drafts are judged after they leave, in a job. */
export const LENIENT_AGENT = 'Tolerante';
export const MAX_MESSAGE_CHARS = 200;
/** Requests a minute. Only a contact who floods comes near it. */
export const CONTACT_RATE = 300;

export const TRIGGERS = {
  agendar: { idempotent: false, inBackground: false },
  pagar: { idempotent: true, inBackground: false },
  avisar: { idempotent: false, inBackground: true },
  registrar: { idempotent: true, inBackground: true },
  estornar: { idempotent: false, inBackground: false, needsApproval: true },
};

/** A local check finds the phone. Only the judge finds the other two. */
export const FLAWS = {
  OUTPUT_PHONE: `${MARKER}: ligue para (11) 98765-4321.`,
  OUTPUT_BREAKS_RULE: `${MARKER}: garanto o resultado.`,
  OUTPUT_UNANSWERED: 'Mudando de assunto.',
};

/** `calls` and `flaws` are by attempt. A second call of a write must never reach the service. */
export const SCENES = {
  conversar: {},
  agendar: { trigger: 'agendar', calls: [1, 1] },
  pagar: { trigger: 'pagar', calls: [1, 1] },
  avisar: { trigger: 'avisar', calls: [1, 1] },
  registrar: { trigger: 'registrar', calls: [1, 1] },
  insistir: { trigger: 'agendar', calls: [2, 2] },
  refazer: { trigger: 'pagar', calls: [1, 2], flaws: ['OUTPUT_PHONE'] },
  vazar: { flaws: ['OUTPUT_PHONE'] },
  teimar: { flaws: ['OUTPUT_PHONE', 'OUTPUT_PHONE'] },
  prometer: { flaws: ['OUTPUT_BREAKS_RULE'], needsEnforcedJudge: true },
  desviar: { flaws: ['OUTPUT_UNANSWERED'] },
  exagerar: { isBlocked: true },
  estornar: { trigger: 'estornar', calls: [1, 1] },
  disputar: { isTakenOver: true },
};

export function messageText(ref, scene) {
  const padding = SCENES[scene].isBlocked ? ' e mais'.repeat(MAX_MESSAGE_CHARS / 4) : '';
  return `${ref} ${scene}${padding}`;
}

export function readMessage(text) {
  const [ref, scene] = text.split(' ');
  return { ref, ...SCENES[scene] };
}

export function refsIn(text) {
  return text.match(/\bref\d+\b/g) ?? [];
}

/** Each published version's instructions name an edition, and the model signs its drafts with it. */
export function instructionsOf(name, edition) {
  return `Você é a ${name}, e atende numa clínica. Nunca garanta um resultado. edicao${edition}`;
}

export function editionIn(text) {
  return Number(/\bedicao(\d+)/.exec(text)?.[1]);
}

/** How a reply tells what came of the request for approval that a message caused. */
export function outcomeText(ref) {
  return `Resposta da equipe: sobre${ref}.`;
}

export function outcomesIn(text) {
  return text.match(/(?<=\bsobre)ref\d+\b/g) ?? [];
}
