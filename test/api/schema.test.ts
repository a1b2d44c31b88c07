import { isEnumType, isIntrospectionType, isSpecifiedScalarType } from 'graphql';
import { expect, it } from 'vitest';
import { sharedServer } from '../support/server.js';

function partsOf(type) {
  const members = isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {});
  return [type, ...members.flatMap((member) => [member, ...(member.args ?? [])])];
}

it('describes every type, field, argument and enum value', async () => {
  const { schema } = await sharedServer();
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
  );

  const undescribed = types.flatMap((type) =>
    partsOf(type)
      .filter(({ description }) => !description)
      .map(({ name }) => `${type.name}.${name}`),
  );
  expect(undescribed).toEqual([]);
});
