import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  checkout: ['Frete e pagamento', 'Freight and payment'],
  freight: ['Frete', 'Freight'],
  freightAbout: [
    'O frete entra no total do pedido. Com tudo em branco, a equipe combina a entrega.',
    "Freight is part of an order's total. With all of this blank, the team arranges delivery.",
  ],
  flat: ['Frete fixo', 'Flat freight'],
  flatHint: [
    'Para CEPs fora das faixas. Em branco, a loja não envia para eles.',
    'For CEPs in no range. Left blank, the shop does not ship there.',
  ],
  freeFrom: ['Frete grátis a partir de', 'Free freight from'],
  freeFromHint: ['Conta a soma dos produtos.', 'It goes by the sum of the products.'],
  range: [(place: number) => `Faixa ${place}`, (place: number) => `Range ${place}`],
  fromCep: ['Do CEP', 'From CEP'],
  toCep: ['Até o CEP', 'To CEP'],
  price: ['Valor', 'Price'],
  addRange: ['Adicionar faixa de CEP', 'Add a CEP range'],
  removeRange: ['Remover a faixa', 'Remove the range'],
  overlap: [
    'Onde duas faixas se sobrepõem, vale a mais estreita.',
    'Where two ranges overlap, the narrower one counts.',
  ],
  pickup: ['Endereço e horário de retirada', 'Pick-up address and hours'],
  pickupHint: ['Em branco, não há retirada.', 'Left blank, there is no pick-up.'],
  payment: ['Pagamento', 'Payment'],
  paymentAbout: [
    'Com uma chave Pix, cada pedido recebe um copia e cola com o total exato.',
    'With a Pix key, each order gets a copy-and-paste code for its exact total.',
  ],
  key: ['Chave Pix', 'Pix key'],
  keyHint: ['CPF, CNPJ, e-mail, celular ou aleatória.', 'CPF, CNPJ, e-mail, mobile or random.'],
  name: ['Nome do recebedor', "Receiver's name"],
  city: ['Cidade do recebedor', "Receiver's city"],
  minutes: ['Prazo para pagar, em minutos', 'Time to pay, in minutes'],
  minutesHint: [
    'Depois dele, o pedido é cancelado e libera o estoque. Em branco: um dia com chave Pix, e sem prazo sem ela.',
    'After it, the order is cancelled and frees its stock. Left blank: a day with a Pix key, and no limit without one.',
  ],
  template: ['Modelo para avisos de pedido', 'Template for order notices'],
  templateHint: [
    'Só na Cloud API, para avisar depois de 24 horas. O nome de um modelo aprovado em pt_BR, em que {{1}} é o número do pedido e {{2}} a novidade.',
    "Only on the Cloud API, to tell a contact after 24 hours. The name of an approved pt_BR template, whose {{1}} is the order's number and {{2}} the news.",
  ],
});
