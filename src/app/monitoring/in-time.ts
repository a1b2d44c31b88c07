/** Half of the 10 s that Prometheus gives a scrape. */
const MAX_WAIT_MS = 5_000;

/** Null when the query fails, or hangs as it does on a database that has frozen. */
export function answerInTime<Result>(query: Promise<Result>): Promise<Result | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, MAX_WAIT_MS, null);
    void query.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
