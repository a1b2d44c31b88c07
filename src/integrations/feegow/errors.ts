import { faultOf, type Fault } from '../../platform/reasons/reasons.js';
import { isJsonObject } from '../../platform/text/json.js';
import { cutToCharacters, toPlainLetters } from '../../platform/text/text.js';
import { VendorError, type VendorResponse } from '../vendor.js';
import type { Endpoint } from './endpoints.js';
import { fieldsCalled } from './fields.js';

const MAX_QUOTED_CHARACTERS = 300;

/** Feegow understood the request and turned it down. */
export class FeegowRefusal extends VendorError {
  constructor(
    report: Fault,
    /** Feegow's own words. They may speak of another patient, so only the team is given them. */
    readonly quote?: string,
  ) {
    super(report);
  }
}

export class SlotTaken extends FeegowRefusal {
  constructor() {
    super(faultOf('FEEGOW_SLOT_TAKEN'));
  }
}

export class UnknownRoute extends VendorError {
  constructor() {
    super(faultOf('FEEGOW_ROUTE_UNKNOWN'));
  }
}

/** Refusals can be told apart only by their text, here without accents. */
const SLOT_TAKEN = /ja existe um agendamento|horario ocupado/;
const KNOWN_REFUSALS: [RegExp, Fault][] = [
  [/ja possui um agendamento/, faultOf('FEEGOW_ALREADY_BOOKED')],
  [/paciente nao encontrado/, faultOf('FEEGOW_PATIENT_UNKNOWN')],
  [/agendamento nao encontrado/, faultOf('FEEGOW_APPOINTMENT_UNKNOWN')],
  [/paciente nao atualizado/, faultOf('FEEGOW_PATIENT_UNCHANGED')],
];

function refusalSaying(content: unknown): FeegowRefusal {
  const words = typeof content === 'string' ? cutToCharacters(content, MAX_QUOTED_CHARACTERS) : '';
  const plain = toPlainLetters(words);
  if (SLOT_TAKEN.test(plain)) return new SlotTaken();
  const known = KNOWN_REFUSALS.find(([pattern]) => pattern.test(plain));
  return known ? new FeegowRefusal(known[1]) : new FeegowRefusal(faultOf('FEEGOW_REFUSED'), words);
}

export function unreadableReply({ isWrite }: Endpoint): VendorError {
  return new VendorError(faultOf('FEEGOW_ANSWER_UNREADABLE'), { mayHaveHappened: isWrite });
}

/** For any response but a successful envelope. */
export function errorOf({ status, json }: VendorResponse, endpoint: Endpoint): VendorError {
  if (status === 401 || status === 403) {
    return new VendorError(faultOf('FEEGOW_TOKEN_REFUSED', { status }));
  }
  if (status === 408 || status === 429) {
    return new VendorError(faultOf('FEEGOW_BUSY'), { isTransient: true });
  }
  const body = isJsonObject(json) ? json : {};
  if (status === 404 || (status === 422 && body.message === '')) return new UnknownRoute();
  if ('cod_erro' in body) {
    const doubt = { isTransient: true, mayHaveHappened: endpoint.isWrite };
    return new VendorError(faultOf('FEEGOW_FAULT'), doubt);
  }
  if (body.success === false) return refusalSaying(body.content);
  if (status === 422 && isJsonObject(json)) {
    const fields = fieldsCalled(Object.keys(body), endpoint.renamed).join(', ');
    return new FeegowRefusal(
      faultOf('FEEGOW_VALUES_REFUSED', { fields: fields || 'one of the values' }),
    );
  }
  return status < 300
    ? unreadableReply(endpoint)
    : new VendorError(faultOf('FEEGOW_ANSWERED_ERROR', { status }));
}
