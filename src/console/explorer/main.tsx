import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';
import { fetcher } from './fetcher.js';
import { storageWithoutHistory } from './storage.js';

const DEFAULT_QUERY = `# Sign in to the console first, or paste an
# API key after "Bearer " in the Headers tab.
# Ctrl+Enter runs; Ctrl+Space suggests fields.

{
  agents {
    nodes {
      id
      name
    }
  }
}
`;

/** Reads `#key=...` and removes it, so that a copied or bookmarked address does not carry it. */
function takeKeyFromAddress(): string | null {
  // A plus sign in a key is a plus sign, not the space that it means in a form.
  const fragment = location.hash.slice(1).replaceAll('+', '%2B');
  const key = new URLSearchParams(fragment).get('key');
  if (key !== null) history.replaceState(null, '', location.pathname + location.search);
  return key;
}

/** The token of whoever is signed in to the console in this browser. */
function consoleToken(): string | null {
  return JSON.parse(localStorage.getItem('crivo.token') ?? 'null') as string | null;
}

// Opening a link with a key on top of this page changes only the fragment, and loads nothing.
addEventListener('hashchange', () => location.reload());

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

const headers = { Authorization: `Bearer ${takeKeyFromAddress() ?? consoleToken() ?? ''}` };

createRoot(root).render(
  <GraphiQL
    fetcher={fetcher}
    defaultQuery={DEFAULT_QUERY}
    defaultHeaders={JSON.stringify(headers, null, 2)}
    defaultEditorToolsVisibility="headers"
    shouldPersistHeaders={false}
    storage={storageWithoutHistory}
  >
    <GraphiQL.Logo>Crivo</GraphiQL.Logo>
  </GraphiQL>,
);
