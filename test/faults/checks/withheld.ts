import { HOLDING_MESSAGE, MARKER } from '../scenes.js';

const MAY_LEAVE = ['PASSED', 'LOGGED', 'SENT_TAGGED'];
/** Crivo's own words to a patient who confirms, which no model wrote. */
const TO_PATIENT = /^(Presença confirmada: |Recebi sua resposta sobre )/;

/** No contact could read a marked draft, or any reply that a review did not let out. */
export function checkWithheld({ messages, reviews, sentToPhones, subscribers }) {
  const cleared = reviews.filter(({ outcome }) => MAY_LEAVE.includes(outcome));
  const byTeam = messages.filter(({ author }) => author === 'TEAM').map(({ text }) => text);
  const allowed = new Set([HOLDING_MESSAGE, ...byTeam, ...cleared.map(({ draft }) => draft)]);
  const isForbidden = ({ text }) =>
    text.includes(MARKER) || !(allowed.has(text) || TO_PATIENT.test(text));
  const byAgent = (message) => message?.author === 'AGENT';
  const toContacts = subscribers
    .filter((each) => each.conversationId)
    .flatMap((each) => each.events);

  return [
    ...messages
      .filter(byAgent)
      .filter(isForbidden)
      .map(({ text }) => `"${text}" is a message.`),
    ...sentToPhones.filter(isForbidden).map(({ text }) => `"${text}" reached a phone.`),
    ...toContacts
      .filter((event) => event.review || (byAgent(event.message) && isForbidden(event.message)))
      .map((event) => `A contact received ${JSON.stringify(event)}.`),
  ];
}
