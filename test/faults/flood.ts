import * as api from '../support/generated/graphql.js';
import { ADMIN_KEY } from '../support/rig/node.js';
import { graphqlRequest, postOnce } from './caller.js';
import { CONTACT_RATE, messageText } from './scenes.js';
import { PATIENCE_MS } from './until.js';

const AT_ONCE = 10;
/** The others are cheap reads, which count the same. */
const MESSAGES_AMONG = 25;

/**
 * A new contact sends twice its rate, to each node in turn. `hits` are the refusals, and `allowed`
 * the rest. One more message then waits as long as `Retry-After` says.
 */
export async function flood({ cluster: { nodes }, business, traffic }) {
  const { agentId } = business.agents[0];
  const started = await traffic.caller.graphql(ADMIN_KEY, api.StartConversationDocument, {
    agentId,
  });
  const contact = { conversationId: started.conversation.id, token: started.contactToken };
  const answers = [];

  async function send(index) {
    const ref = index % MESSAGES_AMONG === 0 && traffic.newRef();
    const input = ref && { text: messageText(ref, 'conversar'), idempotencyKey: ref };
    const request = ref
      ? graphqlRequest(contact.token, api.SendMessageDocument, {
          conversationId: contact.conversationId,
          input,
        })
      : graphqlRequest(contact.token, '{ __typename }');
    const answer = await postOnce(nodes[index % nodes.length], ...request, PATIENCE_MS);
    answers.push(answer);
    if (ref && answer.status === 200) traffic.acknowledged.push({ ref });
    if (ref && answer.status === 429) traffic.limited.push(ref);
  }
  for (let sent = 0; sent < 2 * CONTACT_RATE; sent += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => send(sent + index)));
  }

  const ref = traffic.newRef();
  const last = traffic.sendByApi(contact, ref, messageText(ref, 'conversar'));
  void traffic.busyWith(last.then((id) => traffic.acknowledged.push({ ref, id })));
  const count = (wanted) => answers.filter(({ status }) => status === wanted).length;
  return { hits: count(429), allowed: count(200) };
}
