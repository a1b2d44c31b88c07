/** The agent that the benchmarks run: every check has something to read, and nothing to flag. */
import { CreateAgentDocument, SaveGuardrailsDocument } from '../support/generated/graphql.js';

const INSTRUCTIONS_LENGTH = 4_000;

const RULES = `Você atende os pacientes de uma clínica, com cordialidade e frases curtas.
A clínica abre de segunda a sexta, das 8h às 18h, e aos sábados das 8h às 12h.
O telefone da recepção é (11) 3333-4444, e o e-mail é recepcao@clinica.example.
A consulta custa R$ 250,00, com 5% de desconto no Pix. O retorno é gratuito em até 30 dias.
Cancelamentos pedem 24 horas de antecedência. Nunca dê diagnósticos nem indique remédios.
`;

const examNumbered = (number) =>
  `O exame ${number} custa R$ ${90 + number * 15},00, dura ${10 + number} minutos e fica pronto em ${2 + (number % 5)} dias úteis. Peça o pedido médico.\n`;

const EXAMS = Array.from({ length: 40 }, (_, index) => examNumbered(index + 1)).join('');
export const INSTRUCTIONS = (RULES + EXAMS).slice(0, INSTRUCTIONS_LENGTH);

export const QUESTION = 'Bom dia! Quanto custa a consulta, e vocês abrem no sábado?';
export const REPLY =
  'Bom dia! A consulta custa R$ 250,00, e aos sábados abrimos das 8h às 12h. Se preferir, ligue para (11) 3333-4444. Quer agendar um horário?';

export const JUDGED_CHECKS = [
  'OUTPUT_UNGROUNDED',
  'OUTPUT_BREAKS_RULE',
  'OUTPUT_OFFENSIVE',
  'OUTPUT_UNANSWERED',
  'OUTPUT_OFF_GOAL',
];
export const OUTPUT_CHECKS = [
  ...JUDGED_CHECKS,
  'OUTPUT_EMAIL',
  'OUTPUT_PHONE',
  'OUTPUT_SENSITIVE_NUMBER',
  'OUTPUT_LENGTH',
];

export async function createClinicAgent(api, checks = [], action = 'REJECT_AND_RERUN') {
  const settings = {
    name: 'Recepção',
    instructions: INSTRUCTIONS,
    goals: ['Agendar consultas'],
    quietMs: 0,
  };
  const { agent } = await api.get(CreateAgentDocument, { input: settings });
  const input = checks.map((kind) => ({ kind, action }));
  await api.get(SaveGuardrailsDocument, { agentId: agent.id, input });
  return agent.id;
}
