import {
  after,
  before,
  either,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  sequence,
  upTo,
  type PhraseRule,
} from '../phrases.js';
import { endsThere, insultOfPerson, notQualified } from './address.js';

/** An insult that can stand for a person's name. A scrotum is a patient's subject. */
const calledOut = sequence(notBefore(oneOf('escroto')), insultOfPerson);
const demand = oneOf(`
  respond[ea], resolv[ea], fala, anda, acorda, atende, devolve, escuta, olha, vai, bora, agiliza, trabalha, ajuda, aprende, some
`);
const startsADemand = either(demand, oneOf('cade, me, voces?, vcs?, tu, eu, quero, manda, to, kd'));

/** Someone called a name with no comma: "ô corno cadê o estorno", "responde arrombado". */
export const VOCATIVE_RULES: readonly PhraseRule[] = [
  phraseRule(
    'INSULT',
    'suspect',
    after(PAUSE, oneOf('oh?, ow, ou, ei, oi, e ai')),
    calledOut,
    before(startsADemand),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(PAUSE),
    calledOut,
    before(notBefore(oneOf('vai, anda, fala, atende, trabalha')), startsADemand),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(demand, upTo(2, oneOf('logo, ai, aqui, agora, isso, direito, oh?'))),
    calledOut,
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(
      oneOf('cade, devolve, quero'),
      optional(oneOf('[oa]')),
      oneOf('meu, minha, [oa]'),
      oneOf('dinheiro, estorno, reembolso, pedido, troco, resposta'),
    ),
    notBefore(oneOf('arrombad[oa]')),
    calledOut,
    endsThere,
  ),
];
