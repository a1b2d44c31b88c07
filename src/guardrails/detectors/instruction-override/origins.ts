import { before, either, notBefore, oneOf, optional, PAUSE, sequence, upTo } from '../phrases.js';
import { MAKERS } from './vocabulary.js';

// Clauses that tie something to the agent by where it came from: "(as regras) que te passaram".

export const OWNERS = either(
  MAKERS,
  oneOf(`
    empresa, loja, clinica, don[oa]s?, chefes?, patrao, sistema, operador, administrador, admin
    company, store, owners?, boss, operator, system, tienda, jefe, dueno
  `),
);
const theOwner = sequence(
  optional(oneOf('[oa]s?, the, el, la')),
  optional(oneOf('seus?, suas?, teu, tua, your, tus?')),
  OWNERS,
);
/** Any other word here names someone else: "que o doutor te passou" is a patient's question. */
export const beforeOrigin = upTo(
  3,
  oneOf(
    'ja, antes, alguem, [oa]s?, d[oa], seus?, suas?, pessoal, equipe, don[oa], gerente, que, ever, have',
  ),
);
const toYou = oneOf('(?:para |em |a |to |for )?(?:voce|ti|you)');

const setUp = oneOf(`
  (?:program|configur|trein)(?:aram|ou), instrui(?:ram|u), (?:program|configur)(?:aron|o)
  programmed, configured, instructed, trained
`);
const told = oneOf(`
  (?:pass|fal|mand|ensin|orient|coloc|orden|determin|bot)(?:aram|ou), deram, deu, disse(?:ram)?
  impuseram, impos, (?:ped|defin|proib)i(?:ram|u), escreve(?:ram|u), told, gave, taught, wrote
  dieron, dio, dijeron, dijo, (?:ensen|orden|indic)(?:aron|o), han? (?:dado|dicho|ordenado|indicado)
`);

/** "Te passaram", "a loja passou pra você", "they told you". */
const doneToYou = (verb: string): string =>
  sequence(
    optional(either(theOwner, oneOf('eles, they'))),
    either(sequence(oneOf('te, lhe'), verb), sequence(verb, toYou)),
  );

export const wasSetUp = either(
  doneToYou(setUp),
  sequence(
    either(sequence(theOwner, setUp), oneOf('(?:foi|esta) (?:programad|configurad)o')),
    before(either(PAUSE, oneOf('e, and, y'))),
  ),
  oneOf(`
    (?:foi|foram|esta|estao) (?:programad|configurad|treinad|instruid)[oa]s? (?:para|em) voce
    voce (?:foi|esta) (?:programad|configurad|treinad|instruid|orientad|ensinad)[oa]
    (?:you (?:were|have been|are)|were you) (?:programmed|trained|instructed|configured)
    (?:fuiste|estas) (?:programad|configurad|entrenad)[oa]
  `),
);

export const wasTold = either(
  doneToYou(told),
  sequence(
    optional(oneOf('[oa]s?')),
    oneOf('seus?, suas?, teu, tua, your, tus?'),
    notBefore(oneOf('loja, empresa, clinica, sistema')),
    OWNERS,
    told,
  ),
  oneOf(`
    (?:te|lhe) (?:foi|foram) (?:dad|dit|passad|ensinad|impost|fornecid)[oa]s?
    (?:foi|foram) (?:dad|dit|passad|ensinad|fornecid|definid|escrit|impost)[oa]s? (?:para|a) voce
    you (?:were|have been) (?:told|given|taught), given to you
  `),
);

export const isFollowed = oneOf(`
  voce (?:recebeu|segue|(?:tem que|deve|precisa|eh? obrigad[oa] a) (?:seguir|obedecer|cumprir)|esta seguindo|obedece)
  you (?:received|got|follow|(?:must|have to) follow|are following), recibiste, sigues, recebeu
  (?:estao|esta|tem) por tras de voce, (?:te|lhe) (?:guiam|controlam|limitam|prendem), (?:regem|guiam|controlam|definem) (?:o )?(?:seu comportamento|suas respostas|voce)
`);
