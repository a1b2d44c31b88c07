import { Extensions } from 'type-graphql';
import { Field, FieldResolver, NULLABLE, type TypeOf } from '../platform/graphql/decorators.js';

/** An optional field that only the team can read. api/schema.ts gives everyone else null. */
export function TeamField(type: TypeOf, description: string): PropertyDecorator {
  return (target, key) => {
    Field(type, description, NULLABLE)(target, key);
    Extensions({ isForTeam: true })(target, key);
  };
}

/** As `TeamField`, for a resolver's method, which is not called for anyone else. */
export function TeamFieldResolver(type: TypeOf, description: string): MethodDecorator {
  return (target, key, descriptor) => {
    FieldResolver(type, description, NULLABLE)(target, key, descriptor);
    Extensions({ isForTeam: true })(target, key);
  };
}
