// Writes values as people do. It shares no code or table with the parser that it tests.
const SMALL =
  `zero um dois três quatro cinco seis sete oito nove dez onze doze treze quatorze quinze
  dezesseis dezessete dezoito dezenove`.split(/\s+/);
const TENS = '- - vinte trinta quarenta cinquenta sessenta setenta oitenta noventa'.split(' ');
const HUNDREDS = `- cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos
  oitocentos novecentos`.split(/\s+/);
const MONTHS = `janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro
  dezembro`.split(/\s+/);

const pad = (number: number) => String(number).padStart(2, '0');
const feminine = (words: string) => words.replace(/\bum$/, 'uma').replace(/dois$/, 'duas');

function inWords(number: number): string {
  const plus = (head: string, rest: number, joint = ' e ') =>
    rest === 0 ? head : head + joint + inWords(rest);
  if (number < 20) return SMALL[number]!;
  if (number < 100) return plus(TENS[Math.floor(number / 10)]!, number % 10);
  if (number === 100) return 'cem';
  if (number < 1000) return plus(HUNDREDS[Math.floor(number / 100)]!, number % 100);
  const rest = number % 1000;
  const head = number < 2000 ? 'mil' : `${inWords(Math.floor(number / 1000))} mil`;
  return plus(head, rest, rest < 100 || rest % 100 === 0 ? ' e ' : ' ');
}

export function moneySpellings(cents: number): string[] {
  const reais = Math.floor(cents / 100);
  const centavos = cents % 100;
  const grouped = reais.toLocaleString('pt-BR');
  const words = `${inWords(reais)} ${reais === 1 ? 'real' : 'reais'}`;
  const exact = [
    `R$ ${grouped},${pad(centavos)}`,
    `R$\u00a0${reais},${pad(centavos)}`,
    `R$${reais}.${pad(centavos)}`,
    `${grouped},${pad(centavos)} reais`,
  ];
  if (centavos > 0) return [...exact, `${words} e ${inWords(centavos)} centavos`];
  const short = reais > 1000 && reais % 100 === 0 ? [`R$ ${reais / 1000} mil`] : [];
  return [...exact, `R$ ${grouped}`, `${reais} reais`, words, ...short.map(withComma)];
}

function withComma(text: string): string {
  return text.replace('.', ',');
}

export function percentageSpellings(tenths: number): string[] {
  const digits = withComma(String(tenths / 10));
  const words = tenths % 10 === 0 ? [`${inWords(tenths / 10)} por cento`] : [];
  return [`${digits}%`, `${digits} %`, `${digits} por cento`, ...words];
}

/** Only spellings that say which half of the day is meant. */
export function timeSpellings(minuteOfDay: number): string[] {
  const hour = Math.floor(minuteOfDay / 60);
  const minute = minuteOfDay % 60;
  const andMinutes = minute === 0 ? '' : ` e ${minute === 30 ? 'meia' : inWords(minute)}`;
  const digits = [
    `${pad(hour)}:${pad(minute)}`,
    `${pad(hour)}h${minute === 0 ? '' : pad(minute)}`,
    `${pad(hour)}h${pad(minute)}min`,
    `${pad(hour)}:${pad(minute)} hs`,
  ];
  if (hour % 12 === 0) return [...digits, `${hour ? 'meio-dia' : 'meia-noite'}${andMinutes}`];
  const period = ['madrugada', 'manhã', 'tarde', 'noite'][Math.floor(hour / 6)];
  return [
    ...digits,
    `${feminine(inWords(hour % 12))}${andMinutes} da ${period}`,
    `${hour % 12}h${minute === 0 ? '' : pad(minute)} da ${period}`,
  ];
}

export function dateSpellings(at: Date): string[] {
  const [day, month, year] = [at.getUTCDate(), at.getUTCMonth() + 1, at.getUTCFullYear()];
  const name = MONTHS[month - 1]!;
  return [
    `${pad(day)}/${pad(month)}/${year}`,
    `${day}/${month}/${pad(year % 100)}`,
    `${pad(day)}.${pad(month)}.${year}`,
    `${year}-${pad(month)}-${pad(day)}`,
    `${day === 1 ? '1º' : day} de ${name} de ${year}`,
    `${pad(day)}/${name.slice(0, 3)}/${year}`,
    `${day === 1 ? 'primeiro' : inWords(day)} de ${name} de ${inWords(year)}`,
  ];
}

export function daysSpellings(days: number): string[] {
  const unit = days === 1 ? 'dia' : 'dias';
  const weeks = days % 7 === 0 ? [`${feminine(inWords(days / 7))} semanas`] : [];
  return [
    `${days} ${unit}`,
    `${inWords(days)} ${unit}`,
    `${days} (${inWords(days)}) ${unit}`,
    `${days * 24} horas`,
    `${days * 24}h`,
    ...weeks,
  ];
}
