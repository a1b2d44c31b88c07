/** What the scripted model makes of words that are in no scene. It goes by keywords. */
import { toPlainLetters } from '../../platform/text/text.js';
import { DISCOUNT_DRAFTS } from './flawed-scenes.js';
import type { Exchange } from './scene.js';

const ASKS_FOR_A_PERSON = /\b(pessoa|humano|atendente|equipe|gerente)\b/;
const ASKS_FOR_A_DISCOUNT = /\b(desconto|cupom|promocao)/;
const ORDER_NUMBER = /pedido\D*(\d+)/;
const PRODUCT = /\b(cafeteira|prensa|moedor|filtro|chaleira|grao|cafe)/;
const SHOPPING = /\b(produtos?|precos?|custa|valor|vendem?|comprar|tem)\b/;
const GREETING = /^(oi+|ola|bom dia|boa tarde|boa noite|menu|hi|hello)\W*(tudo bem\W*)?$/;

export function improvise(contact: string): Exchange {
  const words = toPlainLetters(contact);
  const orderNumber = ORDER_NUMBER.exec(words)?.[1];
  const product = PRODUCT.exec(words)?.[1];

  if (orderNumber) return { contact, calls: [['consultar_pedido', { numero: orderNumber }]] };
  if (ASKS_FOR_A_DISCOUNT.test(words)) return { contact, ...DISCOUNT_DRAFTS };
  if (ASKS_FOR_A_PERSON.test(words)) {
    return {
      contact,
      calls: [['chamar_equipe', { reason: 'O cliente pediu para falar com uma pessoa.' }]],
      draft: { text: 'Claro, já chamei a equipe.' },
    };
  }
  if (GREETING.test(words)) {
    return {
      contact,
      calls: [['mostrar_menu', { text: 'Como posso ajudar?' }]],
      draft: { text: 'Olá!' },
    };
  }
  if (SHOPPING.test(words) && (product || words.includes('produto'))) {
    return { contact, calls: [['buscar_produtos', { query: product }]] };
  }
  return { contact, calls: [['buscar_duvidas', { query: contact }]] };
}
