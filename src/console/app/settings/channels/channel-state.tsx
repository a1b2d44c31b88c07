import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChannelState } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';

type ByState = Record<ChannelState, [string, string]>;

export const STATE_COLORS: Record<ChannelState, string> = {
  CONNECTED: 'green',
  UNKNOWN: 'gray',
  NOT_SET_UP: 'orange',
  MUST_RECONNECT: 'red',
  DISCONNECTED: 'red',
  CREDENTIALS_REFUSED: 'red',
  RESTRICTED: 'red',
  UNREACHABLE: 'red',
};

export const useStateNames = defineTexts<ByState>({
  CONNECTED: ['Conectado', 'Connected'],
  UNKNOWN: ['Ainda não verificado', 'Not checked yet'],
  NOT_SET_UP: ['Falta conectar', 'Not connected yet'],
  MUST_RECONNECT: ['Precisa reconectar', 'Must reconnect'],
  DISCONNECTED: ['Desconectado', 'Disconnected'],
  CREDENTIALS_REFUSED: ['Credenciais recusadas', 'Credentials refused'],
  RESTRICTED: ['Conta com restrição', 'Account restricted'],
  UNREACHABLE: ['Provedor sem resposta', 'Provider not answering'],
});

export const useStateHints = defineTexts<ByState>({
  CONNECTED: [
    'O número está no WhatsApp, e as mensagens dele chegam ao Crivo.',
    'The number is on WhatsApp, and its messages reach Crivo.',
  ],
  UNKNOWN: ['O provedor ainda não foi consultado.', 'The provider has not been asked yet.'],
  NOT_SET_UP: [
    'O provedor ainda não envia as mensagens deste número para cá.',
    "The provider does not send this number's messages here yet.",
  ],
  MUST_RECONNECT: [
    'O segredo ou a integração mudou, e as mensagens não entram até você conectar de novo.',
    'The secret or the integration changed, and messages do not get in until you connect again.',
  ],
  DISCONNECTED: [
    'O número está fora do WhatsApp: nenhuma mensagem entra nem sai.',
    'The number is off WhatsApp: no message comes in or goes out.',
  ],
  CREDENTIALS_REFUSED: [
    'O provedor recusa as credenciais, ou não conhece este número. Corrija-as em Integrações.',
    'The provider refuses the credentials, or does not know this number. Mend them in Integrations.',
  ],
  RESTRICTED: [
    'A conta ou o número está bloqueado, ou sem pagamento. Veja com o provedor.',
    'The account or the number is blocked, or unpaid. Ask the provider.',
  ],
  UNREACHABLE: [
    'Veja se o servidor do provedor está no ar, e se o endereço em Integrações está certo.',
    "See that the provider's server is up, and that its address in Integrations is right.",
  ],
});

export function StateBadge({ state }: { state: ChannelState }): ReactNode {
  return <Badge color={STATE_COLORS[state]}>{useStateNames()[state]}</Badge>;
}
