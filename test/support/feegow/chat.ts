import { FEEGOW_ACTIONS } from '../../../src/actions/feegow/feegow.js';
import { callIn, startActingChat } from '../actions.js';
import { ImportTriggersDocument } from '../generated/graphql.js';
import { builtIn } from '../service.js';
import { PATIENT } from './clinic.js';
import { startFeegow } from './server.js';

export const AS_PATIENT = { verifiedPhone: `+55${PATIENT.mobiles[0]}` };
export const AS_TEAM = { mode: 'COPILOT' };

export function proofOf({ cpf, birthDate }) {
  return { cpf, birthDate };
}

/** A conversation with a trigger for every subtype, named after it in lower case. */
export async function startClinicChat(conversation = {}, { quirks, config, triggers } = {}) {
  const feegow = await startFeegow(quirks);
  const chat = await startActingChat({ conversation });
  const integrationId = await feegow.connect(chat.team, config);
  const document = {
    triggers: triggers ?? FEEGOW_ACTIONS.map(({ subtype }) => builtIn('FEEGOW', subtype)),
  };
  await chat.team.change(ImportTriggersDocument, { agentId: chat.agentId, document });
  return { feegow, chat, integrationId, call: (name, args?) => callIn(chat, name, args) };
}
