import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  day: ['Dia', 'Day'],
  asTable: ['Ver como tabela', 'Show as a table'],
  asChart: ['Ver como gráfico', 'Show as a chart'],
  lastDays: [
    (days: number) => (days === 1 ? 'Hoje' : `Últimos ${days} dias`),
    (days: number) => (days === 1 ? 'Today' : `Last ${days} days`),
  ],
  counting: [
    (figure: string) => `Como é contado: ${figure}`,
    (figure: string) => `How it is counted: ${figure}`,
  ],
  up: ['Subiu', 'Up'],
  down: ['Caiu', 'Down'],
  period: ['Período', 'Period'],
  anyTime: ['Todo o período', 'All time'],
});
