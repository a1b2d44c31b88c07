import type { DocumentImportInput, SavedReplyCreateInput } from '../generated/graphql.js';

export const PRODUCTS_CSV = `Código;Nome;Preço;Categoria;Descrição;Disponível
CAF-01;Cafeteira italiana;129,90;Cafeteiras;De alumínio, para seis xícaras;sim
CAF-02;Prensa francesa;119,00;Cafeteiras;De vidro, com 600 ml;sim
CAF-03;Cafeteira de sifão;349,00;Cafeteiras;Com fogareiro;não
MOE-01;Moedor manual;89,00;Moedores;Com mós de cerâmica e moagem regulável;sim
MOE-02;Moedor elétrico;279,00;Moedores;Bivolt;sim
ACE-01;Filtro de pano;14,50;Acessórios;De algodão, com cabo de madeira;sim
ACE-02;Chaleira bico de ganso;159,00;Acessórios;De inox, com termômetro;sim
GRA-01;Café do Cerrado 250 g;38,00;Grãos;Torra média, com notas de chocolate;sim
GRA-02;Café da Mantiqueira 250 g;46,00;Grãos;Torra clara, frutado;sim`;

const FAQ = `## Qual é o prazo de entrega?
Entregamos em até 3 dias úteis nas capitais, e em até 7 dias úteis nas outras cidades.

## Quanto custa o frete?
O frete custa R$ 19,90, e é grátis nas compras acima de R$ 200,00.

## Quais são as formas de pagamento?
Aceitamos Pix, boleto e cartão de crédito em até 3 vezes sem juros.

## Como faço uma troca ou devolução?
Você pode trocar ou devolver em até 30 dias, com o produto na embalagem original.

## Qual é o horário de funcionamento?
A loja abre de segunda a sábado, das 9h às 18h.`;

const RECIPES = `## Como preparar café na prensa francesa?
Use 30 g de café em moagem grossa para 450 ml de água quente. Espere 4 minutos e desça o êmbolo devagar.

## Como preparar café na cafeteira italiana?
Ponha água até a válvula e café em moagem média, sem apertar. Use fogo baixo, e desligue quando começar a borbulhar.

## Como guardar o café?
Guarde os grãos em um pote fechado, longe da luz, e moa só na hora de preparar.`;

export const DOCUMENTS: DocumentImportInput[] = [
  { title: 'Dúvidas frequentes', format: 'MARKDOWN', text: FAQ },
  { title: 'Guia de preparo', format: 'MARKDOWN', text: RECIPES },
];

export const SAVED_REPLIES: SavedReplyCreateInput[] = [
  { shortcut: 'oi', text: 'Olá, {{nome}}! Aqui é da {{empresa}}. Já estou vendo isso para você.' },
  {
    shortcut: 'retirada',
    text: 'Seu pedido está no balcão, na Rua Exemplo, 1. Abrimos de segunda a sábado, das 9h às 18h.',
  },
  {
    shortcut: 'troca',
    text: 'Você pode trocar em até 30 dias, com o produto na embalagem original.',
  },
  { shortcut: 'tchau', text: 'Agradecemos o contato, {{nome}}. Bom café!' },
];
