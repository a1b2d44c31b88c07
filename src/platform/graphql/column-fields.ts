/** Columns that the API shows as they are stored. The column's type gives the field's. */
import { Column } from '../database/columns.js';
import { DateTime, Field, Float, ID, Int, NULLABLE } from './decorators.js';

const SCALARS = {
  text: String,
  int: Int,
  float: Float,
  boolean: Boolean,
  time: DateTime,
  uuid: ID,
};

/** A column's type, or an enum, which is stored as text. */
type Stored = keyof typeof SCALARS | (() => Record<string, string>);

export function ColumnField(
  type: Stored,
  description: string,
  { nullable = false, primary = false } = {},
): PropertyDecorator {
  const isEnum = typeof type === 'function';
  return (target, key) => {
    Field(isEnum ? type : () => SCALARS[type], description, { nullable })(target, key);
    Column(isEnum ? 'text' : type, { nullable, primary })(target, key);
  };
}

export function OptionalColumnField(type: Stored, description: string): PropertyDecorator {
  return ColumnField(type, description, NULLABLE);
}
