import { spellingsOf, stepInto, type Spellings } from '../../actions/templates.js';
import { isJsonObject, type JsonObject } from '../../platform/text/json.js';
import { reachable, SchemaGraph } from './schema-graph.js';

/** Past this many subschemas, a name is taken on trust. */
const MAX_STEPS = 20_000;
const SCALARS: unknown[] = ['string', 'number', 'integer', 'boolean', 'null'];

/** What a schema, with its references and branches, says of a value's parts. */
interface Outline {
  /** The schemas of each field. */
  fields: Map<string, unknown[]>;
  spellings: Spellings;
  items: unknown[];
  hasPatterns: boolean;
  /** It says nothing of its parts, or takes more than it lists. */
  isOpen: boolean;
}

function outlineOf(schemas: JsonObject[]): Outline {
  const fields = new Map<string, unknown[]>();
  for (const { properties, required } of schemas) {
    for (const [key, field] of Object.entries(isJsonObject(properties) ? properties : {})) {
      if (!fields.get(key)?.push(field)) fields.set(key, [field]);
    }
    for (const key of Array.isArray(required) ? required.map(String) : []) {
      if (!fields.has(key)) fields.set(key, []);
    }
  }
  const items = schemas.flatMap((schema) => schema.items ?? (schema.type === 'array' ? {} : []));
  const types = schemas.flatMap(({ type }) => type ?? []);
  const isScalar = types.length > 0 && types.every((type) => SCALARS.includes(type));
  const isBare = !isScalar && fields.size === 0 && items.length === 0;
  return {
    fields,
    spellings: spellingsOf(fields.keys()),
    items,
    hasPatterns: schemas.some(({ patternProperties }) => patternProperties),
    isOpen: isBare || schemas.some(({ additionalProperties }) => additionalProperties),
  };
}

/** The arguments, and the parts of them, that a trigger's schema lets a placeholder name. */
export class DeclaredNames {
  private readonly graph: SchemaGraph;
  private readonly outlines = new Map<JsonObject, Outline>();
  private steps = 0;

  constructor(schema: JsonObject) {
    this.graph = new SchemaGraph(schema);
  }

  get arguments(): Spellings {
    return this.outline(this.graph.root).spellings;
  }

  has(name: string): boolean {
    const pending: [schema: unknown, name: string][] = [[this.graph.root, name]];
    for (const [index, [schema, rest]] of pending.entries()) {
      if (!isJsonObject(schema) || (index > 0 && this.steps > MAX_STEPS)) return true;
      const { fields, spellings, items, hasPatterns, isOpen } = this.outline(schema);
      const step = stepInto(rest, spellings);
      const [isIndex, belowIndex] = /^\d+(?:\.(.+))?$/s.exec(items.length > 0 ? rest : '') ?? [];
      if (!step && !isIndex) {
        if (hasPatterns || (isOpen && index > 0)) return true;
        continue;
      }
      const [parts = [], below] = step ? [fields.get(step.key), step.rest] : [items, belowIndex];
      if (below === undefined || parts.length === 0) return true;
      this.steps += parts.length;
      for (const part of parts) pending.push([part, below]);
    }
    return false;
  }

  private outline(schema: JsonObject): Outline {
    const known = this.outlines.get(schema);
    if (known) return known;
    const schemas = reachable(schema, (each) => this.graph.sameValue(each));
    const outline = outlineOf([...schemas]);
    this.steps += schemas.size + outline.fields.size;
    this.outlines.set(schema, outline);
    return outline;
  }
}
