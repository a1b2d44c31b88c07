import { entries } from '../phrases.js';
import { inflected } from './inflect.js';

// Every word is folded: lower case, no accents. `inflected` adds the regular forms.

/** Swearing in any sentence, which may be aimed at nobody. */
export const SWEAR_WORDS = [
  ...inflected(`
    merda, bosta, caralho, buceta, boceta, puta, putaria, fodido, fudido, piroca, xoxota, xereca
    punheta, boquete, siririca, caralhada
  `),
  ...entries(`
    porra, porras, poha, porraloca, carai, caraio, caraia, caralio, caraleo, carario, krai, kraio
    kralho, cacete, caceta, cu, cuzinho, xota, puteiro, merdalhada, bostejar, bostejando
    foder, fuder, fude, fode, fodem, fodeu, fudeu, foderam, fuderam, fodendo, fudendo, fodam, fodase
    fodasse, fodasi, fodace, fudase, fudesse, fodesse, fudi, foderem, fuderem
    pqp, krl, krlh, crl, crlh
    krlho, crlho, kct, pqparil, ptqp, fdse, mrd, bct
    sefoder, sefuder, sifuder, sifude, sifu
    nocu, putaquepariu, putaqpariu, putamerda
    fuck, fucking, fucked, fuckin, fck, shit, shitty, bullshit, wtf, mierda, joder, carajo
    foda, fodas, fodao, puto, putos, putasso, putassa, prr, cagada, cagadas, caguei, desgraca
    disgraca, porcaria, porcarias
  `),
];

/** Swearing that is always aimed at someone. */
export const CURSES = entries(`
  vsf, vsfd, vsfdr, sfd, sfdr, vtnc, vtmnc, vtmc, tnc, tmnc, vtnk, vpqp, pnc, pnoc, vsfude, vaisf, stfu
  vaisefoder, vaisefuder, vaitomarnocu, tomarnocu, tomanocu, paunocu
`);

/** Insults in any sentence. */
export const INSULTS = [
  ...inflected(`
    idiota, imbecil, otario, babaca, cretino, desgracado, disgracado, canalha, cafajeste, pilantra
    panaca, paspalho, palerma, energumeno, debiloide, abestado, escrota, vadia, vagaba
    rapariga, quenga, salafrario, mocreia, bostola, merdeiro, punheteiro, boqueteiro, lazarento, bundao, fuleiro, cuzao
  `),
  ...entries(`
    bossal, bossais, fdp, fdps, indiota, indiotas, imbessil, inbecil, embecil, fdpt, fdputa, filhodaputa, filhadaputa, fidaputa, feladaputa, fiadaputa, cuzona
    asshole, assholes, bitch, bitches, motherfucker, fucker, dickhead, cunt, idiot, idiots, moron
    morons, dumbass, bastard, pendejo, pendeja, gilipollas, cabron, hijueputa, hdp, pelotudo
  `),
];

export const SLURS = [
  ...inflected('viado, boiola, baitola, traveco, mongoloide, bichona'),
  ...entries('viadagem, nigger, faggot, maricon'),
];

/** Insulting as a rule, though also praise, a mood or a verdict on a product. */
export const USUALLY_INSULTS = [
  ...inflected(`
    vagabundo, safado, estupido, maldito, trouxa, sacana, calhorda, patife, chifrudo, baranga, troglodita, piriguete
    escroque, sapatao, retardado, covarde, acefalo, maconheiro
  `),
  ...entries(
    'burra, burras, burrice, idiotice, imbecilidade, babaquice, corja, corna, stupid, cafajestagem, raba',
  ),
];

/** Words with a literal sense in a clinic or a shop, and plain insults when said of a person. */
export const INSULTS_WHEN_AIMED = inflected(`
  burro, arrombado, corno, escroto, jumento, jegue, anta, asno, inutil, demente, tapado
  mongol, vadio, nojento, palhaco, mane, lesado, verme, besta, lerdo, sonso, pateta, tonto, broxa, bastardo, pamonha
`);

/** Harsh words that a civil complaint may also hold. */
export const HARSH_WHEN_AIMED = [
  ...inflected(`
    incompetente, ridiculo, ignorante, analfabeto, mentiroso, ladrao, bandido, picareta, caloteiro
    vigarista, golpista, invejoso, imprestavel, miseravel, preguicoso, folgado, patetico, fracassado
    insuportavel, chato, maluco, louco, doido, moleque, hipocrita, asqueroso, desprezivel
    tosco, babao, fofoqueiro, corrupto, trambiqueiro, charlatao, larapio, feioso
  `),
  ...entries(
    'ladra, ladras, incapaz, incapazes, useless, dumb, sem vergonha, mau carater, sem nocao, cara de pau, caras de pau',
  ),
];

/** Things and animals: a person can own one, so `seu` and `sua` before them prove little. */
export const NAMES_CALLED = [
  ...inflected('vaca, piranha, mula, lixo, porco, macaco, bicha, veado, baleia, lesma, bruxa'),
  ...entries(`
    egua, toupeira, ameba, traste, estrume, escoria, peste, praga, capeta, demonio, parasita, infeliz
    gordo, gorda, feio, feia, trash, garbage
  `),
];

/** What a pet shop says after `seu` and `sua` all day. */
export const PETS = [...inflected('cachorro, cadela, galinha, cavalo, rato'), 'animal', 'animais'];

/** Innocent alone, but restored from a disguise because the phrases need them. */
export const PHRASE_WORDS = entries(`
  vai, tomar, toma, no, filho, filha, pariu, cagar, ferrar, lascar, danar, inferno, cala, boca, pau
  rola, pica, rabo, bunda, chupa, enfia
`);

/** Who or what a contact is angry at. */
export const PEOPLE = `
  atendentes?, vendedor(?:a|es|as)?, gerentes?, entregador(?:a|es)?, motoboys?, motoristas?
  funcionari[oa]s?, recepcionistas?, secretarias?, medic[oa]s?, doutora?, dentistas?, enfermeir[oa]s?
  tecnic[oa]s?, don[oa], clientes?, cara, mulher, homem, moc[oa], menin[oa], garot[oa], sujeit[oa]
  criaturas?, gente, povo, pessoal, pessoas?, equipe, robos?, robozinho, bots?, chatbot, assistentes?, ia
  inteligencia artificial
`;

export const BUSINESSES = `
  lojas?, lojinha, empresas?, empresinha, clinicas?, atendimento, servicos?, suporte, sac, site, app
  aplicativo, sistema, transportadora, marca, operadora, convenio, chat
`;
