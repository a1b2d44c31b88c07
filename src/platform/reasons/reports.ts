export const REPORTS = {
  REPORT_DAY_INVALID: 'Must be a date that exists, from the year 2000 on, such as 2027-01-31.',
  REPORT_PERIOD_REVERSED: 'The last day cannot come before the first.',
  REPORT_PERIOD_TOO_LONG: 'A period has at most %{max} days.',
  REPORT_FROM_AND_DAYS: 'Give from or days, not both.',
} as const;
