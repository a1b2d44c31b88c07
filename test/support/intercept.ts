/** Has `handle` decide the fate of each request for one operation. */
export function intercept(page, operationName, handle) {
  return page.route('**/graphql', (route) =>
    route.request().postDataJSON().operationName === operationName
      ? handle(route)
      : route.fallback(),
  );
}

/** The server carries the operation out, and the page never learns of it. */
export async function loseAnswer(route) {
  await route.fetch();
  await route.abort();
}

export function loseNextAnswer(page, operationName) {
  let isLost = false;
  return intercept(page, operationName, (route) => {
    if (isLost) return route.fallback();
    isLost = true;
    return loseAnswer(route);
  });
}
