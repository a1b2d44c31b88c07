import {
  getOperationAST,
  Kind,
  visit,
  type ASTNode,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import type { Event } from '../conversations/events/event.js';
import { sha256 } from '../platform/secrets/secrets.js';
import type { Requester } from './rates.js';

/** What decides which rows and fields an actor may read, as opposed to who it is. */
const RIGHTS: PropertyKey[] = ['kind', 'workspaceId', 'permissions', 'agentId', 'conversationId'];

type Run = (event: Event, requester: Requester) => Promise<ExecutionResult>;

interface Outcome {
  result: ExecutionResult;
  /** A resolver read who the subscriber is, so the result cannot be shared. */
  isPersonal: boolean;
}

/** Leaves out those that only open the stream, such as each subscriber's own cursor. */
function variablesOfSelection({
  document,
  operationName,
  variableValues,
}: ExecutionArgs): unknown[] {
  const roots = getOperationAST(document, operationName)?.selectionSet.selections ?? [];
  const opening = new Set<ASTNode>(
    roots.flatMap((root) => (root.kind === Kind.FIELD ? (root.arguments ?? []) : [])),
  );
  const used: unknown[] = [];
  visit(document, {
    VariableDefinition: () => false,
    Argument: (argument) => (opening.has(argument) ? false : undefined),
    // In an object, since JSON would write a missing value in a list as null.
    Variable: ({ name }) => void used.push({ value: variableValues?.[name.value] }),
  });
  return used;
}

function audienceOf(args: ExecutionArgs): string {
  const { actor } = args.contextValue as Requester;
  const rights = Object.entries(actor).filter(([name]) => RIGHTS.includes(name));
  const selection = [args.document.loc?.source.body, args.operationName];
  return sha256(JSON.stringify([rights, selection, variablesOfSelection(args)]));
}

async function runWatched(run: Run, event: Event, { actor, caller }: Requester): Promise<Outcome> {
  let isPersonal = false;
  function watched<Target extends object>(target: Target): Target {
    return new Proxy(target, {
      get(_target, name): unknown {
        isPersonal ||= !RIGHTS.includes(name);
        return Reflect.get(target, name);
      },
    });
  }
  const result = await run(event, { actor: watched(actor), caller: watched(caller) });
  return { result, isPersonal };
}

/**
 * Subscribers with the same rights and the same selection, who take an event in the same tick,
 * share one execution. Their lookups would have been batched anyway, so sharing gives none of them
 * older data.
 */
export class SharedResults {
  private readonly ofThisTick = new Map<string, Promise<Outcome>>();

  /** Gives one subscription's results, calling `run` for those that it cannot take from another. */
  join(args: ExecutionArgs, run: Run): (event: Event) => Promise<ExecutionResult> {
    const requester = args.contextValue as Requester;
    const audience = audienceOf(args);

    return async (event) => {
      const key = `${audience} ${event.cursor}`;
      const started = this.ofThisTick.get(key);
      if (started) {
        const { result, isPersonal } = await started;
        return isPersonal ? run(event, requester) : result;
      }

      if (this.ofThisTick.size === 0) process.nextTick(() => this.ofThisTick.clear());
      const own = runWatched(run, event, requester);
      this.ofThisTick.set(key, own);
      return (await own).result;
    };
  }
}
