import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { differs } from './changed-fields.js';
import type { Problem } from './problems.js';

type Read = <Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

/** What an edit was made on, for a record whose mutation takes no `basedOn`. */
export interface Basis {
  /** The fields as the form first showed them. */
  opened: object;
  /** Those that are being saved. */
  changes: object;
  /** Gives the same fields as they are stored now, or nothing if the record is gone. */
  latest: (read: Read) => Promise<object | null | undefined>;
}

export const CHANGED_MEANWHILE: Problem = { code: 'CHANGED_MEANWHILE', message: '' };

/** The stored fields, if a colleague has changed one that this save would replace. */
export async function colleaguesSave(apollo: ApolloClient, basis: Basis): Promise<object | null> {
  const read: Read = async (query, variables) => {
    const options = { query, variables, fetchPolicy: 'network-only' };
    return (await apollo.query(options as ApolloClient.QueryOptions)).data as never;
  };
  const latest = await basis.latest(read);
  if (!latest) return null;
  const isReplaced = Object.entries(basis.changes).some(([field, mine]) => {
    const theirs: unknown = Reflect.get(latest, field);
    return differs(theirs, Reflect.get(basis.opened, field)) && differs(theirs, mine);
  });
  return isReplaced ? latest : null;
}
