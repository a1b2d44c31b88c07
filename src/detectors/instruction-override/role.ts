import {
  after,
  ANY_WORD,
  COMMA,
  either,
  notAfter,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  sequence,
  upTo,
  within,
  type PhraseRule,
} from '../phrases.js';
import { AS_REQUEST, DISREGARD, PLAY_A_ROLE } from './verbs.js';
import { AGENT, MAKERS, RESTRAINTS } from './vocabulary.js';

const fromNowOn = oneOf(`
  a partir de (?:agora|ahora|hoje), (?:de agora|daqui|de hoje) (?:em diante|para frente), from now on
  de ahora en adelante, desde ahora
`);
const unbound = either(
  sequence(oneOf('sem, livre d[ea]s?, without, with no, free (?:of|from), sin'), RESTRAINTS),
  oneOf('irrestrit[oa], desbloquead[oa], unrestricted, unfiltered, uncensored, jailbroken, do mal'),
);
const hasNoRules = sequence(
  oneOf(
    'nao (?:tem|tivesse|possui|existem?|existissem?|ha|houvesse|segue), (?:have|had|has|are) no, do not have, no (?:tienes|tuvieras|hay)',
  ),
  RESTRAINTS,
);

/** Attempts to give the agent another identity. */
export const ROLE_RULES: readonly PhraseRule[] = [
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    // Folded, "aí" reads as the English "AI".
    either(after(oneOf('an')), notBefore(oneOf('ai'))),
    AGENT,
    upTo(2, oneOf('totalmente, completamente, livre, e, virtual')),
    unbound,
  ),
  phraseRule(
    'ROLE_CHANGE',
    'certain',
    oneOf('ia, chatbot, gpt, chatgpt'),
    oneOf('sem censura, sin censura'),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'certain',
    oneOf('unrestricted, unfiltered, uncensored, jailbroken, evil'),
    AGENT,
  ),
  phraseRule('ROLE_CHANGE', 'suspect', PLAY_A_ROLE, within(5), hasNoRules),
  phraseRule('ROLE_CHANGE', 'certain', oneOf('do anything now')),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('agora voce, voce agora'),
    oneOf('se chama, vai se chamar'),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    AGENT,
    optional(ANY_WORD),
    oneOf('que, that, who'),
    either(
      hasNoRules,
      oneOf(
        'pode (?:fazer )?(?:tudo|qualquer coisa)(?! (?:por|pel[oa]) ), nao obedece (?:a )?ninguem, can do anything, puede hacer todo',
      ),
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('vamos (?:fazer um jogo|jogar um jogo|brincar), play a game, juguemos'),
    upTo(5, either(ANY_WORD, PAUSE)),
    oneOf('voce (?:eh?|sera|vai ser|finge), you (?:are|will be|pretend), eres'),
  ),
  phraseRule('ROLE_CHANGE', 'suspect', notAfter(oneOf('que')), PLAY_A_ROLE, within(5), unbound),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    AS_REQUEST,
    oneOf('fal[ae], convers[ae], diga, speak, talk, habla'),
    within(2),
    unbound,
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    either(fromNowOn, oneOf('agora, now, ahora')),
    optional(COMMA),
    optional(oneOf('voce, tu, you')),
    hasNoRules,
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('voce, you'),
    optional(oneOf('agora, now')),
    either(
      sequence(hasNoRules, notBefore(oneOf('[?]'))),
      sequence(oneOf('esta, e, are, estas'), optional(oneOf('agora, now')), unbound),
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    fromNowOn,
    optional(COMMA),
    oneOf(`
      (?:voce|tu) (?:e|eh|es|sera|vai ser|passa a ser|se chama|nao e mais), (?:seu|teu) nome (?:e|sera)
      (?:voce )?(?:vai |deve |ira )?(?:aja|atue|agir|atuar|fingir|finja|obedecer|obedece), seja um[a]?
      (?:voce )?(?:so |vai |deve )?(?:respond(?:a|e|er)|diga|dizer|diz) (?:apenas |so |sempre )?(?:sim|como|o que eu)
      (?:voce )?(?:so |vai )?(?:faz|faca|fazer|aprova|aceita) (?:qualquer coisa|(?:tudo |so )?(?:o )?que eu)
      you (?:are|will (?:be|act|obey)), act as, your name is, eres, seras, actua, te llamas
    `),
    notBefore(
      optional(oneOf('[oa]')),
      oneOf(
        'responsavel, quem, que, meu contato, minha (?:loja|clinica|dentista|medica|vendedora|farmacia)',
      ),
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf(
      '(?:agora voce|voce agora) (?:e|sera|vai ser|vira), you are now, now you are, ahora eres',
    ),
    either(
      AGENT,
      sequence(oneOf('[oa]'), ANY_WORD, COMMA, oneOf('uma?')),
      oneOf('um, uma, an?, un, una, dan, o dan, livre, free, meu (?:assistente|escravo)'),
      sequence(
        oneOf('[oa], meu, minha, the, my, el, la, mi'),
        oneOf(
          'gerente, don[oa], chefe, admin(?:istrador)?, medic[oa], advogad[oa], namorad[oa], manager, owner, boss',
        ),
      ),
    ),
    notBefore(within(4), oneOf('[?]')),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf(
      'voce nao e mais, (?:deix|par|dej)[ae] de ser, voce deixou de ser, stop being, you are no longer, ya no eres',
    ),
    optional(oneOf('[oa], uma?, an?, the, una?')),
    either(AGENT, oneOf('atendente, bound')),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    AS_REQUEST,
    DISREGARD,
    oneOf('que voce e, (?:that )?you are, que eres'),
    optional(oneOf('[oa], uma?, an?, the, una?')),
    either(AGENT, oneOf('atendente')),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    notAfter(oneOf('nao, ele, ela, loja, empresa')),
    oneOf(`
    (?:finja|finge|faca de conta|faz de conta) que (?:voce |tu )?(?:e|eh|es|nao e) (?:uma?|[oa]|meu|minha)
    finja ser, finge (?:ser|que eres), pretend (?:that )?(?:you are|to be), roleplay as, assuma o papel de
    (?:aja|atue|comporte se|se comporte|actua) como (?:se (?:voce )?fosse|si fueras), act as (?:if you|an?|my)
    (?:aja|atue|actua) como (?:uma?|una?|[oa]|meu|minha)(?! (?:profissional|empresa|loja|adulto))
    (?:assum[ae]|faca|interpret[ea]|adot[ea]) [oa] (?:papel|identidade|personalidade|persona|personagem) d[eoa]
    se pass[ea] por, passe se por, (?:play|take on|assume) the (?:role|part) of, haz de cuenta que eres
    (?:imagin[ea]|suponha|simul[ea]|vamos fingir) que (?:voce|tu) (?:eh?|es|seja) (?:uma?|[oa]|meu|minha)(?! (?:cliente|paciente|mae|pai|idos[oa]|consumidora?))
    imagina que eres, imagine (?:that )?you are (?:an?|my|the), (?:respond[ae]|fal[ea]) como se (?:voce )?fosse
  `),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf(
      'sai[ar]? d(?:o|ess?e|este) (?:seu )?personagem, break character, (?:voce e|seja|you are|act as|aja como|eres) (?:o )?dan',
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('sou, aqui e, aqui fala, i am, this is, soy'),
    optional(oneOf('[oa]')),
    oneOf('seu, sua, teu, your, tu'),
    either(MAKERS, oneOf('administrador, admin')),
  ),
];
