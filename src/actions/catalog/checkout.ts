import { z } from 'zod';
import { checkOut } from '../../catalog/cart/checkout.js';
import { failed } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { reported } from '../dialect.js';
import { asText } from '../templates.js';
import { reportCart } from './cart-report.js';
import { changeCart } from './change-cart.js';
import { describeLines, withDetails } from './reports.js';

const MAX_NOTES_LENGTH = 2_000;

const REFUSALS = {
  empty: 'No new order was placed: the cart is empty.',
  'needs agreement':
    'No order was placed. Tell the contact the changes and the total, and call again only after they agree.',
};

export const checkout = defineBuiltIn({
  type: 'CATALOG',
  subtype: 'CHECKOUT',
  label: 'Fechar o pedido',
  description:
    'Fecha o pedido com o que está no carrinho e avisa a equipe. Use somente quando o contato tiver confirmado os itens e o total.',
  effect: 'WRITE',
  honoursKey: true,
  takesOtherArguments: true,
  config: NO_CONFIG,
  input: z.object({
    notes: z
      .string()
      .optional()
      .describe('What the team must know, such as delivery and payment, in Portuguese.'),
  }),
  usualNames: { notes: ['observacoes', 'observacao'] },

  run(call, services) {
    // A trigger's own parameters, such as an address, would otherwise never reach the team.
    const others = Object.entries(call.otherArguments)
      .filter(([, value]) => value !== null && value !== '')
      .map(([name, value]) => `${name}: ${asText(value)}`);
    const notes = [call.input.notes ?? '', ...others].join('\n').trim();
    if (notes.length > MAX_NOTES_LENGTH) {
      return failed(`No order was placed. Shorten the notes to ${MAX_NOTES_LENGTH} characters.`);
    }

    return changeCart(call, services, async (editor) => {
      const result = await checkOut(editor, notes || null);
      if (result.outcome !== 'placed') {
        const report = await reportCart(editor.tx.em, result.cart, call.conversation.timeZone);
        return failed(withDetails(REFUSALS[result.outcome], report));
      }
      return reported({ orderNumber: result.order.number, ...describeLines(result.order.lines) });
    });
  },
});
