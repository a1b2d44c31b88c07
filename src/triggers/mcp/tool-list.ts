import { Field, ID, Json, ObjectType, OptionalField } from '../../platform/graphql/decorators.js';
import { Diagnostic } from '../../platform/graphql/diagnostic.js';
import type { JsonObject } from '../../platform/text/json.js';

@ObjectType('What an MCP server says of a tool, as far as a model may come to read it.')
export class McpToolDefinition {
  @Field(() => String, 'Its name at the server.')
  name!: string;

  @Field(() => String, 'Its description, whole. It may be empty.')
  description!: string;

  @Field(() => Json, 'The JSON Schema of its arguments.')
  inputSchema!: JsonObject;
}

@ObjectType('A tool that an MCP server offers now.')
export class McpTool extends McpToolDefinition {
  @OptionalField(() => String, 'Its name for people.')
  title!: string | null;

  @Field(() => Boolean, 'Whether the server says that it only reads. Crivo does not go by this.')
  claimsReadOnly!: boolean;

  @Field(() => [String], "The names of the version's triggers that call it.")
  usedBy!: string[];

  @Field(
    () => Json,
    'A writing trigger for it, as `triggerCreate`, an import or a draft takes one. No trigger of the version has its name.',
  )
  trigger!: JsonObject;
}

@ObjectType("A trigger whose stored tool is no longer the server's.")
export class McpToolChange {
  @Field(() => ID, "The trigger's id.")
  triggerId!: string;

  @Field(() => McpToolDefinition, 'What the trigger holds, and goes on using.')
  stored!: McpToolDefinition;

  @OptionalField(() => McpToolDefinition, 'What the server says now. Null if it has no such tool.')
  current!: McpToolDefinition | null;

  @OptionalField(
    () => Json,
    "The trigger's fields that accept `current`, for `triggerUpdate` or a draft.",
  )
  acceptance!: JsonObject | null;
}

@ObjectType("An MCP server's tools, and how a version's triggers differ from them.")
export class McpToolList {
  @OptionalField(() => String, 'Why the server could not be read. The lists are then empty.')
  failure!: string | null;

  @OptionalField(() => Diagnostic, '`failure`, for a client to translate.')
  failureReport?: Diagnostic;

  @Field(() => [McpTool], "In the server's order.")
  tools!: McpTool[];

  @Field(
    () => [String],
    'The tools left out because their name or input schema is not valid MCP. One with no name is `?`.',
  )
  unreadable!: string[];

  @Field(() => [McpToolChange], "Those of the version's triggers whose tool has changed or gone.")
  changes!: McpToolChange[];
}
