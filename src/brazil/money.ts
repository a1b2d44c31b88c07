const AMOUNT = new Intl.NumberFormat('pt-BR', { minimumFractionDigits: 2 });

/** Such as "R$ 1.234,56". */
export function formatReais(centavos: number): string {
  return `R$ ${AMOUNT.format(centavos / 100)}`;
}
