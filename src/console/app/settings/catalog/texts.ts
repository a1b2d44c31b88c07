import { counted, defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  catalog: ['Catálogo', 'Catalog'],
  about: [
    'Os produtos que os agentes podem buscar e vender, com o frete e o pagamento.',
    'The products that agents can find and sell, with freight and payment.',
  ],
  products: ['Produtos', 'Products'],
  search: ['Buscar por nome ou código', 'Search by name or code'],
  newProduct: ['Novo produto', 'New product'],
  editProduct: ['Editar produto', 'Edit the product'],
  none: ['Nenhum produto ainda', 'No products yet'],
  noneHint: [
    'Cadastre um a um, ou importe a planilha que você já tem.',
    'Add them one by one, or import the spreadsheet that you already have.',
  ],
  noMatch: ['Nenhum produto encontrado', 'No product found'],
  noMatchHint: ['Tente outra palavra, ou o código.', 'Try another word, or the code.'],
  price: ['Preço', 'Price'],
  priceExample: ['0,00', '0.00'],
  code: ['Código', 'Code'],
  category: ['Categoria', 'Category'],
  description: ['Descrição', 'Description'],
  descriptionHint: [
    'O que o agente pode dizer sobre o produto.',
    'What the agent may say about it.',
  ],
  variant: ['Variação', 'Variant'],
  variantHint: [
    'Cadastre um produto para cada cor ou tamanho, todos com o mesmo nome.',
    'Add a product for each colour or size, all with the same name.',
  ],
  variantExample: ['Azul / M', 'Blue / M'],
  salePrice: ['Em promoção por', 'On sale for'],
  saleEnd: ['Fim da promoção', 'End of the sale'],
  saleEndHint: [
    'Depois, volta o preço normal. Em branco, ela não termina.',
    'The regular price returns then. Left blank, it does not end.',
  ],
  saleTooHigh: ['Deve ser menor que o preço.', 'Must be lower than the price.'],
  stock: ['Estoque', 'Stock'],
  notCounted: ['Sem controle', 'Not counted'],
  inStock: [(count: string) => `${count} em estoque`, (count: string) => `${count} in stock`],
  held: [
    (count: string) => `${count} em pedidos não pagos`,
    (count: string) => `${count} in unpaid orders`,
  ],
  photoUrl: ['Endereço da foto', "Photo's address"],
  photoHint: [
    'Público. Em JPG ou PNG, para aparecer no WhatsApp.',
    'A public one. WhatsApp shows JPG and PNG.',
  ],
  link: ['Página do produto', "Product's page"],
  seePhoto: ['Ver a foto', 'See the photo'],
  seePage: ['Abrir a página', 'Open its page'],
  listed: ['Visível', 'Listed'],
  listedHint: [
    'Os agentes não encontram nem vendem um produto oculto.',
    'Agents neither find nor sell a hidden product.',
  ],
  hidden: ['Oculto', 'Hidden'],
  soldOut: ['Esgotado', 'Sold out'],
  onSale: ['Promoção', 'Sale'],
  markListed: ['Mostrar aos agentes', 'Show to agents'],
  markHidden: ['Ocultar dos agentes', 'Hide from agents'],
  situation: ['Situação', 'Status'],
  allProducts: ['Todos', 'All'],
  selling: ['À venda', 'For sale'],
  select: [(name: string) => `Selecionar ${name}`, (name: string) => `Select ${name}`],
  selectShown: ['Selecionar os da lista', 'Select those listed'],
  deleteSelected: [
    (count: string) => `Excluir selecionados (${count})`,
    (count: string) => `Delete selected (${count})`,
  ],
  deleteMatching: ['Excluir todos os encontrados', 'Delete all that match'],
  deleteAll: ['Excluir todos', 'Delete all'],
  deleteManyTitle: ['Excluir produtos', 'Delete products'],
  deleteManyQuestion: [
    (count: number) =>
      `${counted(count, 'produto sai', 'produtos saem')} do catálogo. Os pedidos já feitos não mudam. Isso não pode ser desfeito.`,
    (count: number) =>
      `${counted(count, 'product leaves', 'products leave')} the catalog. Past orders stay as they are. This cannot be undone.`,
  ],
  onlyWithWords: [
    (words: string) => `Só contam os que têm todas as palavras de “${words}”, e não os parecidos.`,
    (words: string) => `Only those with every word of “${words}” count, and not the near ones.`,
  ],
  deletedMany: ['Produtos excluídos.', 'Products deleted.'],
  saved: ['Produto salvo.', 'Product saved.'],
  deleteTitle: ['Excluir produto', 'Delete the product'],
  deleteQuestion: [
    (name: string) =>
      `“${name}” sai do catálogo. Os pedidos já feitos não mudam. Isso não pode ser desfeito.`,
    (name: string) =>
      `“${name}” leaves the catalog. Past orders stay as they are. This cannot be undone.`,
  ],
  deleted: ['Produto excluído.', 'Product deleted.'],
  importSheet: ['Importar planilha', 'Import a spreadsheet'],
});
