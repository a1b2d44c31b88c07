import { getOperationAST, parse } from 'graphql';

/** For a valid document. Null when its operation has no name, or it has several. */
export function operationNameOf(source: string): string | null {
  return getOperationAST(parse(source))?.name?.value ?? null;
}
