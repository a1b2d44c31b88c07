import { openConsole, see } from './browser.js';
import { threadOf } from './chatcenter.js';

const DELAY_MS = 200;

/** A way through which things pass late and in order, and not at all while it is stalled. */
function lane() {
  let last = Promise.resolve();
  let open = Promise.resolve();
  let resume = () => {};
  return {
    pass(deliver) {
      const due = new Promise((resolve) => setTimeout(resolve, DELAY_MS));
      last = Promise.all([last, due])
        .then(() => open)
        .then(deliver);
    },
    stall: () => void (open = new Promise((resolve) => (resume = resolve))),
    resume: () => resume(),
  };
}

/**
 * A member's console at a conversation, with every request and event delayed. `events` stalls what
 * the socket brings, and `link.isDead` fails the replies, so that a reload still finds the page.
 */
export async function openOnSlowLink(member, conversationId, options = {}) {
  return slowDown(await openConsole(member, '/sign-in', options), member, conversationId);
}

/** A second tab of the same browser, with a link of its own. */
export async function openBeside({ page }, member, conversationId) {
  return slowDown(await page.context().newPage(), member, conversationId);
}

async function slowDown(page, member, conversationId) {
  const events = lane();
  const link = { isDead: false };
  await page.routeWebSocket('**/graphql', (near) => {
    near.connectToServer().onMessage((message) => {
      if (JSON.parse(message).type === 'next') events.pass(() => near.send(message));
      else near.send(message);
    });
  });
  await page.route('**/graphql', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    const isReply = route.request().postDataJSON().operationName === 'SendTeamMessage';
    await (link.isDead && isReply ? route.abort() : route.continue());
  });
  await page.goto(`${member.url}/chatcenter/${conversationId}`);
  await see(threadOf(page)).toBeVisible();
  return { page, events, link };
}
