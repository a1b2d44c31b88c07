import { DateTime } from 'luxon';

export const ok = (content) => ({ body: { success: true, content } });
export const refused = (content, status = 409) => ({ status, body: { success: false, content } });
export const fault = (message) => ({ status: 422, body: { success: false, cod_erro: 0, message } });

/** Turns YYYY-MM-DD into DD-MM-YYYY, and back. */
export const flip = (date) => date.split('-').reverse().join('-');
export const matches = (value, filter) => filter === undefined || String(value) === String(filter);
export const byId = (items, id) => items.find((item) => item.id === Number(id));

const FORMATS = {
  id: (value) => /^\d+$/.test(value),
  text: (value) => typeof value === 'string' && value !== '' && value.length <= 500,
  cpf: (value) => /^\d{11}$/.test(value),
  dayFirst: (value) => DateTime.fromFormat(String(value), 'dd-MM-yyyy').isValid,
  yearFirst: (value) => DateTime.fromFormat(String(value), 'yyyy-MM-dd').isValid,
  time: (value) => /^\d\d:\d\d:\d\d$/.test(value),
  shortTime: (value) => /^\d\d:\d\d$/.test(value),
  flag: (value) => /^[01]$/.test(value),
  sex: (value) => /^[MF]$/.test(value),
};

export function invalid(...fields) {
  const errors = fields.map((field) => [field, ['validation.required']]);
  return { status: 422, body: Object.fromEntries(errors) };
}

/** A route that first checks its parameters. A format that ends in "?" is optional. */
export function checked(rules, answer) {
  return (params, clinic, quirks) => {
    const wrong = Object.entries(rules).filter(([field, rule]) =>
      params[field] === undefined
        ? !rule.endsWith('?')
        : !FORMATS[rule.replace('?', '')](params[field]),
    );
    return wrong.length > 0
      ? invalid(...wrong.map(([field]) => field))
      : answer(params, clinic, quirks);
  };
}

export function pageOf(rows, start = 0, size = 50, quirks) {
  const end = Number(start) + Math.min(Number(size), quirks.maxPageSize ?? Infinity);
  const content = quirks.ignoresPaging ? rows : rows.slice(Number(start), end);
  return { body: { success: true, content, total: rows.length } };
}
