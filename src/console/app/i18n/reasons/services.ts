export const SERVICES = {
  SERVICE_FAILED: 'O serviço não concluiu o pedido. O detalhe, em inglês: %{detail}',
  SERVICE_ADDRESS_BLOCKED: 'O endereço é de uma rede privada, e não está em CRIVO_ALLOWED_HOSTS.',
  SERVICE_UNREACHABLE: 'Não foi possível falar com o serviço (%{cause}).',
  SERVICE_TIMED_OUT: 'O serviço não respondeu a tempo.',
  SERVICE_CONNECTION_BROKE: 'A conexão caiu antes de o serviço responder.',
  SERVICE_ANSWERED_ERROR: 'O serviço respondeu com erro (HTTP %{status}).',
  SERVICE_REDIRECTED_TO_PAGE: 'O serviço redirecionou para uma página, que pode ser a de login.',
  SERVICE_CREDENTIALS_UNREADABLE:
    'As credenciais da integração não podem ser lidas. Informe-as de novo.',
  ADDRESS_ANSWERED: 'O endereço respondeu com HTTP %{status}.',
  ADDRESS_REDIRECTED: 'O endereço redirecionou (HTTP %{status}). Use o endereço final.',
  DELIVERY_FAILED_FOR_A_DAY: 'O endereço falhou em todas as tentativas por um dia.',
  DELIVERY_UNWANTED:
    'O agente ou os eventos escolhidos no webhook agora deixam este evento de fora.',
  DELIVERY_SECRET_UNREADABLE:
    'O segredo foi guardado com outra CRIVO_SECRET_KEY. Troque o segredo.',
  MCP_CONNECTED: 'Conectado ao servidor MCP. Ferramentas: %{count}',
  MCP_NO_SERVER:
    'Nenhum servidor MCP responde por Streamable HTTP neste endereço. Ele costuma terminar em /mcp.',
  MCP_CREDENTIALS_REFUSED: 'O servidor MCP não aceitou as credenciais (HTTP %{status}).',
  MCP_ANSWERED_ERROR: 'O servidor MCP respondeu com um erro. %{detail}',
  MCP_ANSWER_INVALID: 'A resposta do servidor não segue o protocolo MCP.',
  MCP_ANSWER_TOO_LARGE: 'A resposta do servidor MCP passa de %{megabytes} MB.',
  MCP_TOO_MANY_PAGES: 'A lista de ferramentas do servidor MCP tem páginas demais.',
  MCP_TOO_MANY_TOOLS: 'O servidor MCP tem mais de %{max} ferramentas.',
  MCP_TOO_MANY_REQUESTS: 'O servidor MCP exigiu mais de %{max} requisições.',
  MCP_WANTS_INPUT: 'A ferramenta pede mais dados no meio da chamada, e o Crivo não os fornece.',
};
