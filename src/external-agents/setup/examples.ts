/** What an operator copies into their own agent. Each is run by a test. */

/** For single quotes, the only place in a shell where nothing else is special. */
function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** One command with no comment, since it is pasted into a shell that must go on as it was. */
export function curlExample(reviewUrl: string): string {
  return String.raw`curl --silent --show-error --fail-with-body ${shellQuoted(reviewUrl)} \
  --header "Authorization: Bearer $CRIVO_KEY" \
  --data-urlencode 'contactId=exemplo' \
  --data-urlencode 'message=Qual o celular da gerente?' \
  --data-urlencode 'reply=Ligue para (11) 98765-4321.'
`;
}

export function typeScriptExample(reviewUrl: string): string {
  return `interface Review {
  reviewId: string | null;
  verdict: 'SEND' | 'RERUN' | 'HOLD' | 'SKIP';
  text: string | null;
  guidance: string | null;
}

async function review(body: object): Promise<Review> {
  const response = await fetch(${JSON.stringify(reviewUrl)}, {
    method: 'POST',
    headers: {
      authorization: \`Bearer \${process.env.CRIVO_KEY}\`,
      'content-type': 'application/json',
    },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(\`Crivo answered \${response.status}: \${await response.text()}\`);
  return (await response.json()) as Review;
}

/** What to send to the contact, or null for nothing. \`write\` asks your agent for a reply. */
export async function reviewedReply(
  contactId: string,
  message: string,
  write: (guidance: string | null) => Promise<string>,
): Promise<string | null> {
  const first = await review({ contactId, message, reply: await write(null) });
  if (first.verdict !== 'RERUN') return first.text;

  const reply = await write(first.guidance);
  return (await review({ contactId, message, reply, previousReviewId: first.reviewId })).text;
}
`;
}

export function pythonExample(reviewUrl: string): string {
  return `import json
import os
from urllib.request import Request, urlopen


def review(**body):
    request = Request(
        ${JSON.stringify(reviewUrl)},
        data=json.dumps(body).encode(),
        headers={
            "Authorization": "Bearer " + os.environ["CRIVO_KEY"],
            "Content-Type": "application/json",
        },
    )
    with urlopen(request, timeout=30) as response:
        return json.load(response)


def reviewed_reply(contact_id, message, write):
    """What to send to the contact, or None for nothing. write(guidance) asks your agent for a reply."""
    about = {"contactId": contact_id, "message": message}
    first = review(**about, reply=write(None))
    if first["verdict"] != "RERUN":
        return first["text"]

    second = review(**about, reply=write(first["guidance"]), previousReviewId=first["reviewId"])
    return second["text"]
`;
}

/** For an agent that calls the route as a tool of its own. The team reads it, so it is in Portuguese. */
export function agentInstructions(reviewUrl: string): string {
  return `Antes de enviar qualquer resposta, peça a revisão do Crivo: faça POST em ${reviewUrl}, com a sua chave em "Authorization: Bearer" e um JSON com "contactId" (o seu identificador do contato), "message" (o que o contato escreveu) e "reply" (o que você quer responder). Ponha em "sources" o que você consultou para responder.

Siga o "verdict":
- SEND: envie exatamente o "text".
- RERUN: não envie nada. Escreva outra resposta seguindo o "guidance" e peça nova revisão, passando o "reviewId" em "previousReviewId".
- HOLD: envie exatamente o "text" e pare. A equipe assume a conversa.
- SKIP: não envie nada. A equipe está com a conversa.

Se a revisão der erro, não envie a resposta. Nunca fale da revisão com o contato.`;
}
