export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Someone else's text on one line, and with nothing that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ');
}
