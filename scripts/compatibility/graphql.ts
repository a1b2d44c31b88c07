import {
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  parse,
  validate,
  type GraphQLSchema,
} from 'graphql';
import { isDeepStrictEqual } from 'node:util';

export interface Manifest {
  operations: { name: string; body: string }[];
}

/** graphql compares the defaults of arguments, and not those of input fields. */
function changedInputDefaults(released: GraphQLSchema, current: GraphQLSchema): string[] {
  return Object.values(released.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((was) => {
      const now = current.getType(was.name);
      const fieldsNow = isInputObjectType(now) ? now.getFields() : {};
      return Object.values(was.getFields())
        .filter(({ name, defaultValue }) => defaultValue !== undefined && name in fieldsNow)
        .filter(({ name, defaultValue }) => {
          return !isDeepStrictEqual(defaultValue, fieldsNow[name]?.defaultValue);
        })
        .map(({ name }) => `${was.name}.${name} has changed its default value.`);
    });
}

/** A changed default counts too: the request stays valid, but no longer does what it did. */
export function schemaBreaks(releasedText: string, currentText: string): string[] {
  const released = buildSchema(releasedText);
  const current = buildSchema(currentText);
  const changedArgumentDefaults = findDangerousChanges(released, current).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(released, current), ...changedArgumentDefaults]
    .map(({ description }) => description)
    .concat(changedInputDefaults(released, current));
}

/**
 * Partners have registered these texts. Even a safe change can void one, as when a field becomes
 * non-null in only one of two fragments that select it.
 */
export function operationBreaks(released: Manifest, currentText: string): string[] {
  const current = buildSchema(currentText);
  return released.operations.flatMap(({ name, body }) =>
    validate(current, parse(body)).map(({ message }) => `Partner operation ${name}: ${message}`),
  );
}
