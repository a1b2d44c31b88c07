import { BigIntType, ManyToOne, PrimaryKey, Property, type EntityClass } from '@mikro-orm/core';

/** Every column states its type, since the decorators get no type metadata from the compiler. */
const COLUMN_TYPES = {
  text: { type: 'text' },
  int: { type: 'integer' },
  bigint: { type: new BigIntType('number') },
  float: { type: 'double' },
  boolean: { type: 'boolean' },
  time: { type: 'datetime', columnType: 'timestamptz' },
  uuid: { type: 'uuid' },
  jsonb: { type: 'json' },
  /** Unlike jsonb, keeps the order of keys as the operator wrote them. */
  json: { type: 'json', columnType: 'json' },
} as const;

/** Setters that notice changes serve only a flush mode that is not used, and slow every entity. */
const UNTRACKED = { trackChanges: false };

interface ColumnOptions {
  primary?: boolean;
  nullable?: boolean;
  /** Left out of a query unless it asks for the column. */
  lazy?: boolean;
}

export function Column(
  type: keyof typeof COLUMN_TYPES,
  options: ColumnOptions = {},
): PropertyDecorator {
  return Property({ ...COLUMN_TYPES[type], ...UNTRACKED, ...options }) as PropertyDecorator;
}

export function IdColumn(): PropertyDecorator {
  return PrimaryKey({ type: 'uuid' }) as PropertyDecorator;
}

interface ReferenceOptions {
  nullable?: boolean;
  primary?: boolean;
  onDelete?: 'cascade' | 'set null' | 'no action';
}

/** A foreign key held as a plain id. By default the row goes when the row it points to does. */
export function Reference(
  entity: () => EntityClass<object>,
  { onDelete = 'cascade', ...options }: ReferenceOptions = {},
): PropertyDecorator {
  return (target, property) => {
    const fieldName = String(property).replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const decorate = ManyToOne(entity, {
      mapToPk: true,
      fieldName,
      deleteRule: onDelete,
      ...UNTRACKED,
      ...options,
    });
    decorate(target, String(property));
  };
}
