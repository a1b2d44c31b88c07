import {
  defaultFieldResolver,
  isIntrospectionType,
  isNonNullType,
  isObjectType,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import { buildSchemaSync, type NonEmptyArray, type PubSub } from 'type-graphql';
import { forTeam } from '../conversations/access.js';
import { deletedMeanwhile, InputError } from '../platform/errors.js';
import { checkStorable } from '../platform/validation.js';
import type { Requester } from './rates.js';

type Field = GraphQLField<unknown, unknown>;
type Class = abstract new (...args: never[]) => object;

/** type-graphql insists on one. Subscriptions here bring their own streams. */
const UNUSED_PUB_SUB: PubSub = {
  publish() {},
  subscribe() {
    throw new Error('Subscriptions return their own streams.');
  },
};

const ROOT_DESCRIPTIONS = new Map([
  ['Query', 'Reads. Send a credential as `Authorization: Bearer <key>`.'],
  ['Mutation', 'Changes. Each is all or none, and reports expected failures in `userErrors`.'],
  ['Subscription', 'Live streams over graphql-ws, with `authorization` as a connection parameter.'],
]);

function keepForTeam(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) =>
    forTeam((context as Requester).actor, () => resolve(source, args, context, info));
}

function refuseUnstorableArguments(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => {
    checkStorable(args);
    return resolve(source, args, context, info);
  };
}

function returnUserErrors(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = async (...args) => {
    try {
      return { ...((await resolve(...args)) as object), userErrors: [] };
    } catch (error) {
      if (error instanceof InputError) return { userErrors: error.problems };
      throw error;
    }
  };
}

function isRequiredObject({ type }: Field): boolean {
  return isNonNullType(type) && isObjectType(type.ofType);
}

/** A required object, such as an event's message, is missing only if it went with its parent. */
function reportDeletion(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = async (...args) => {
    const found = await resolve(...args);
    if (found === null) throw deletedMeanwhile();
    return found;
  };
}

/** The decorated method opens the stream, and each item of it is the field's value. */
function streamFromResolver(field: Field): void {
  field.subscribe = field.resolve;
  field.resolve = (item) => item;
}

function fieldsOf(type: ReturnType<GraphQLSchema['getQueryType']>): Field[] {
  return Object.values(type?.getFields() ?? {});
}

/** `eventTypes` are reached only through their interface, so no resolver leads to them. */
export function buildApiSchema(resolvers: object[], eventTypes: Class[]): GraphQLSchema {
  const instances = new Map(resolvers.map((resolver) => [resolver.constructor, resolver]));
  const schema = buildSchemaSync({
    resolvers: [...instances.keys()] as NonEmptyArray<Class>,
    container: { get: (type: Class) => instances.get(type) },
    orphanedTypes: eventTypes,
    pubSub: UNUSED_PUB_SUB,
  });

  const objectTypes = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type));
  for (const type of objectTypes) type.description ??= ROOT_DESCRIPTIONS.get(type.name);
  const fields = objectTypes.flatMap(fieldsOf);
  fields.filter((field) => field.extensions.isForTeam).forEach(keepForTeam);
  fields.filter((field) => field.args.length > 0).forEach(refuseUnstorableArguments);
  fields.filter(isRequiredObject).forEach(reportDeletion);
  fieldsOf(schema.getMutationType()).forEach(returnUserErrors);
  fieldsOf(schema.getSubscriptionType()).forEach(streamFromResolver);
  return schema;
}
