import { Field, Int, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { KnowledgeDocument } from './document.js';

@ObjectType('A part of a document that matches a question.')
export class FoundPassage {
  @Field(() => KnowledgeDocument, 'Its source.')
  document!: KnowledgeDocument;

  @OptionalField(() => String, 'The headings or FAQ question above it, joined by " > ".')
  heading!: string | null;

  @OptionalField(() => Int, 'The page of a PDF on which it starts.')
  page!: number | null;

  @Field(() => String, 'The passage.')
  text!: string;
}

@ObjectType("What the workspace's documents say to a question.")
export class KnowledgeResult {
  @Field(() => [FoundPassage], 'Best first. Empty when nothing matches well enough.')
  passages!: FoundPassage[];

  @Field(() => Boolean, 'Whether embeddings took part in the ranking, besides the words.')
  usedEmbeddings!: boolean;
}
