import type { DocumentNode, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { useToasts } from '../ui/toasts.js';
import { CHANGED_MEANWHILE, colleaguesSave, type Basis } from './overwriting.js';
import { problemOf, useExplain, type Problem } from './problems.js';

type PayloadOf<Data> = Data[Exclude<keyof Data, '__typename'>];

interface Options {
  /** Said in a toast on success. */
  done?: string;
  /** Queries on the screen that the change outdates. What it returns with an `id` needs none. */
  refetch?: DocumentNode[];
  /** The caller shows the problems, with `errorAt` or `<Problems>`. Otherwise they become a toast. */
  isForm?: boolean;
}

export interface ChangeState {
  isBusy: boolean;
  problems: readonly Problem[];
  /** The message for the input whose path ends so, such as `name` or `config.url`. */
  errorAt: (field: string) => string | undefined;
  reset: () => void;
}

interface Attempt<Data> {
  payload: PayloadOf<Data> | null;
  problems: readonly Problem[];
}

export interface Change<Data, Variables> extends ChangeState {
  /**
   * Gives the payload, or null if the change was refused or failed. It never throws.
   * With a `basis`, a save that would replace a colleague's is refused once, so that it is a choice.
   */
  run: (variables: Variables, basis?: Basis) => Promise<PayloadOf<Data> | null>;
  /** As `run`, for a caller whose next step depends on why it was refused. */
  attempt: (variables: Variables, basis?: Basis) => Promise<Attempt<Data>>;
}

/** A field that holds a list, such as a line for each goal, shows its items' problems too. */
export function isAt({ field }: Problem, ending: string): boolean {
  const path = `.${field?.join('.')}`;
  return [path, path.replace(/\.\d+$/, '')].some((each) => each.endsWith(`.${ending}`));
}

/** For a mutation with one root field, whose payload selects `userErrors { ...Problem }`. */
export function useChange<Data extends object, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  { done, refetch = [], isForm = false }: Options = {},
): Change<Data, Variables> {
  const apollo = useApolloClient();
  const explain = useExplain();
  const toasts = useToasts();
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const warnedOf = useRef<object | null>(null);

  function refuse(found: readonly Problem[]): Attempt<Data> {
    setProblems(found);
    if (!isForm) toasts.failure(found.map(explain).join(' '));
    return { payload: null, problems: found };
  }

  async function attempt(variables: Variables, basis?: Basis): Promise<Attempt<Data>> {
    setBusy(true);
    setProblems([]);
    try {
      const opened = warnedOf.current ?? basis?.opened ?? {};
      const theirs = basis && (await colleaguesSave(apollo, { ...basis, opened }));
      if (theirs) {
        warnedOf.current = theirs;
        return refuse([CHANGED_MEANWHILE]);
      }
      const { data } = await apollo.mutate({ mutation, variables });
      const [payload] = Object.values(data ?? {}) as [PayloadOf<Data> & { userErrors: Problem[] }];
      if (payload.userErrors.length > 0) return refuse(payload.userErrors);
      warnedOf.current = null;
      // The change is made whatever happens here, and a query shows its own failure.
      await apollo.refetchQueries({ include: refetch }).catch(() => {});
      if (done) toasts.success(done);
      return { payload, problems: [] };
    } catch (error) {
      return refuse([problemOf(error)]);
    } finally {
      setBusy(false);
    }
  }

  function errorAt(field: string): string | undefined {
    const problem = problems.find((each) => isAt(each, field));
    const last = problem?.field?.at(-1) ?? '';
    const item = /^\d+$/.test(last) && !field.endsWith(last) ? `Item ${Number(last) + 1}: ` : '';
    return problem && item + explain(problem);
  }

  const run: Change<Data, Variables>['run'] = async (variables, basis) =>
    (await attempt(variables, basis)).payload;
  return { run, attempt, isBusy, problems, errorAt, reset: () => setProblems([]) };
}
