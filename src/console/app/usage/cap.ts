/** The share of the cap from which the console warns. */
export const NEARLY_SPENT = 0.8;

interface Month {
  creditsThisMonth: number;
  monthlyCreditCap: number | null;
}

/** From 0 to 1, in whole percents, so that it reads 100% only once the cap is reached. */
export function shareOfCap({ creditsThisMonth: spent, monthlyCreditCap: cap }: Month): number {
  if (cap === null) return 0;
  return spent >= cap ? 1 : Math.floor((100 * spent) / cap) / 100;
}
