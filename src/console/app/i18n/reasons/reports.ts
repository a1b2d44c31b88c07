export const REPORTS = {
  REPORT_DAY_INVALID: 'Informe uma data que exista, do ano 2000 em diante.',
  REPORT_PERIOD_REVERSED: 'O último dia não pode vir antes do primeiro.',
  REPORT_PERIOD_TOO_LONG: 'Escolha um período de até %{max:number} dias.',
  REPORT_FROM_AND_DAYS: 'Informe o primeiro dia ou o número de dias, e não os dois.',
};
