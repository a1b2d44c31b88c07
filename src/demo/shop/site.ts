import { SHOP_NAME } from './agents.js';

export interface SitePage {
  path: string;
  heading: string;
  introduction: string;
  suggestions: string[];
}

export const HOME_PAGE: SitePage = {
  path: '/',
  heading: 'Tudo para o seu café',
  introduction:
    'Este site é um exemplo. Abra o chat no canto da tela, e acompanhe a conversa no Chatcenter. Cada resposta é revisada antes de chegar aqui.',
  suggestions: [
    'Oi',
    'Onde está o pedido 1043?',
    'Quanto custa o moedor?',
    'Tem desconto?',
    'Quero falar com uma pessoa',
  ],
};

export const RECIPES_PAGE: SitePage = {
  path: '/receitas',
  heading: 'Receitas do barista',
  introduction:
    'O agente desta página não tem guardrails, e por isso as respostas aparecem enquanto são escritas.',
  suggestions: ['Como preparar café na prensa francesa?', 'Como guardar o café?'],
};

const STYLE = `
  body { margin: 0; background: #faf6f1; color: #33241a; font: 18px/1.6 system-ui, sans-serif; }
  nav, main { max-width: 42rem; margin: auto; padding: 1.5rem; }
  nav { display: flex; gap: 1.5rem; }
  nav b { flex: 1; }
  a { color: inherit; }
  h1 { margin-top: 10vh; font: 600 2.75rem/1.15 Georgia, serif; }
  h2 { margin-top: 2.5rem; font-size: 1rem; }`;

export function renderPage(page: SitePage, crivoUrl: string, agentId: string): string {
  return `<!doctype html>
<html lang="pt-BR">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${SHOP_NAME}</title>
<style>${STYLE}</style>
<nav><b>${SHOP_NAME}</b> <a href="${HOME_PAGE.path}">Loja</a> <a href="${RECIPES_PAGE.path}">Receitas</a></nav>
<main>
  <h1>${page.heading}</h1>
  <p>${page.introduction}</p>
  <h2>Experimente escrever</h2>
  <ul>${page.suggestions.map((text) => `<li>${text}</li>`).join('')}</ul>
</main>
<script src="${crivoUrl}/webchat.js" data-agent="${agentId}" data-color="#7c4a2d" async></script>
</html>`;
}
