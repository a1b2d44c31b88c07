import type { DocumentNode } from 'graphql';
import type { Plugin } from 'vite';

const GENERATED = /\/app\/generated\/graphql\.ts$/;
const DOCUMENT = /^export const (\w+) = (\{.*\}) as unknown as .*$/gm;
const PREFIX = '\0operation/';

/**
 * The code generator writes every operation into one module, and a bundler never divides a module,
 * so each page would load the operations of all. This gives each operation and fragment a module of
 * its own, which then goes with the pages that use it.
 */
export function splitOperations(): Plugin {
  const modules = new Map<string, string>();

  function addDocument(name: string, { definitions }: DocumentNode): string {
    const imports = definitions.map((definition, index) => {
      const key = 'name' in definition ? `${definition.kind}/${definition.name?.value}` : name;
      modules.set(PREFIX + key, `export default ${JSON.stringify(definition)};`);
      return `import definition${index} from ${JSON.stringify(PREFIX + key)};`;
    });
    const list = definitions.map((_definition, index) => `definition${index}`).join(', ');
    const document = `export default { kind: 'Document', definitions: [${list}] };`;
    modules.set(PREFIX + name, [...imports, document].join('\n'));
    return `export { default as ${name} } from ${JSON.stringify(PREFIX + name)};`;
  }

  return {
    name: 'split-operations',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: GENERATED },
      handler: (code) => ({
        code: code.replace(DOCUMENT, (_line, name: string, json: string) =>
          addDocument(name, JSON.parse(json) as DocumentNode),
        ),
        map: { mappings: '' },
        moduleSideEffects: false,
      }),
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? { id, moduleSideEffects: false } : null),
    load: (id) => modules.get(id),
  };
}
