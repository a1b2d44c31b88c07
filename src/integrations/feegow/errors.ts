import { isJsonObject } from '../../platform/text/json.js';
import { cutToCharacters, toPlainLetters } from '../../platform/text/text.js';
import { VendorError, type VendorResponse } from '../vendor.js';
import type { Endpoint } from './endpoints.js';
import { fieldsCalled } from './fields.js';

const MAX_QUOTED_CHARACTERS = 300;

/** Feegow understood the request and turned it down. */
export class FeegowRefusal extends VendorError {
  constructor(
    message: string,
    /** Feegow's own words. They may speak of another patient, so only the team is given them. */
    readonly quote?: string,
  ) {
    super(message);
  }
}

export class SlotTaken extends FeegowRefusal {
  constructor() {
    super('That time has just been taken. List the free slots again and offer another.');
  }
}

export class UnknownRoute extends VendorError {
  constructor() {
    super("Feegow does not know this request. Check the integration's base URL.");
  }
}

/** Refusals can be told apart only by their text, here without accents. */
const SLOT_TAKEN = /ja existe um agendamento|horario ocupado/;
const KNOWN_REFUSALS: [RegExp, string][] = [
  [
    /ja possui um agendamento/,
    'The patient already has an appointment with this professional. Offer to reschedule that one.',
  ],
  [/paciente nao encontrado/, 'Feegow has no such patient.'],
  [/agendamento nao encontrado/, 'Feegow has no such appointment.'],
  [/paciente nao atualizado/, "Feegow did not change the patient's record."],
];

function refusalSaying(content: unknown): FeegowRefusal {
  const words = typeof content === 'string' ? cutToCharacters(content, MAX_QUOTED_CHARACTERS) : '';
  const plain = toPlainLetters(words);
  if (SLOT_TAKEN.test(plain)) return new SlotTaken();
  const known = KNOWN_REFUSALS.find(([pattern]) => pattern.test(plain));
  return known ? new FeegowRefusal(known[1]) : new FeegowRefusal('Feegow refused it.', words);
}

export function unreadableReply({ isWrite }: Endpoint): VendorError {
  return new VendorError("Feegow's answer could not be read.", { mayHaveHappened: isWrite });
}

/** For any response but a successful envelope. */
export function errorOf({ status, json }: VendorResponse, endpoint: Endpoint): VendorError {
  if (status === 401 || status === 403) {
    return new VendorError(`Feegow did not accept the integration's token (HTTP ${status}).`);
  }
  if (status === 408 || status === 429) {
    return new VendorError('Feegow is busy. Try again in a moment.', { isTransient: true });
  }
  const body = isJsonObject(json) ? json : {};
  if (status === 404 || (status === 422 && body.message === '')) return new UnknownRoute();
  if ('cod_erro' in body) {
    const doubt = { isTransient: true, mayHaveHappened: endpoint.isWrite };
    return new VendorError('Feegow had an internal fault.', doubt);
  }
  if (body.success === false) return refusalSaying(body.content);
  if (status === 422 && isJsonObject(json)) {
    const fields = fieldsCalled(Object.keys(body), endpoint.renamed).join(', ');
    return new FeegowRefusal(`Feegow did not accept ${fields || 'one of the values'}.`);
  }
  return status < 300
    ? unreadableReply(endpoint)
    : new VendorError(`Feegow answered HTTP ${status}.`);
}
