import { Entity, Index, Property } from '@mikro-orm/core';
import { Column, Reference } from '../../platform/database/columns.js';
import { KnowledgePassage } from '../search/tables.js';

@Entity()
@Index({ properties: ['workspaceId', 'model'] })
export class KnowledgeEmbedding {
  @Reference(() => KnowledgePassage, { primary: true })
  passageId!: string;

  @Column('uuid')
  workspaceId!: string;

  @Column('text')
  model!: string;

  /** See `signsOf`. */
  @Property({ type: 'string', columnType: 'varbit' })
  signs!: string;

  @Property({ type: 'blob' })
  vector!: Buffer;
}

/**
 * One bit for each number. Vectors that point the same way share most signs, and PostgreSQL
 * compares bits quickly with no extension, so only a shortlist of whole vectors is ever read.
 */
export function signsOf(vector: number[]): string {
  return vector.map((value) => (value > 0 ? '1' : '0')).join('');
}

export function toBytes(vector: number[]): Buffer {
  const bytes = Buffer.alloc(vector.length * 4);
  vector.forEach((value, index) => bytes.writeFloatLE(value, index * 4));
  return bytes;
}

export function cosine(vector: number[], stored: Buffer): number {
  let [product, ownSquares, storedSquares] = [0, 0, 0];
  for (const [index, value] of vector.entries()) {
    const other = stored.readFloatLE(index * 4);
    product += value * other;
    ownSquares += value * value;
    storedSquares += other * other;
  }
  return product / (Math.sqrt(ownSquares * storedSquares) || 1);
}
