/**
 * WhatsApp and old records hold Brazilian mobiles without their ninth digit. Landlines begin with
 * 2 to 5, and never had one. `national` is an area code and a number; anything else stays as it is.
 */
export function withNinthDigit(national: string): string {
  return /^\d\d[6-9]\d{7}$/.test(national)
    ? `${national.slice(0, 2)}9${national.slice(2)}`
    : national;
}
