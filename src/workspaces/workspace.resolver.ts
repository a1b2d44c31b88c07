import {
  Arg,
  Float,
  InputType,
  Mutation,
  OptionalField,
  Query,
  Resolver,
} from '../platform/graphql/decorators.js';
import { payloadOf } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from './actor.js';
import { Workspace } from './workspace.js';
import type { WorkspaceService } from './workspace.service.js';

@InputType('Changes to the workspace. A field that is left out stays as it is.')
class WorkspaceUpdateInput {
  @OptionalField(() => String, 'The name of the business.')
  name?: string | null;

  @OptionalField(() => String, 'An IANA zone, such as America/Manaus.')
  timeZone?: string | null;

  @OptionalField(() => Float, 'The most credits in a calendar month. Null removes the cap.')
  monthlyCreditCap?: number | null;
}

const WorkspacePayload = payloadOf(Workspace, 'The result of changing the workspace.');

@Resolver()
export class WorkspaceResolver {
  constructor(private readonly workspaces: WorkspaceService) {}

  @Query(() => Workspace, "The workspace of your key or member's token. Any permission will do.")
  workspace(@CurrentActor() actor: Actor): Promise<Workspace> {
    return this.workspaces.current(actor);
  }

  @Mutation(() => WorkspacePayload, 'Changes the workspace. Requires `WORKSPACE_MANAGE`.')
  async workspaceUpdate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => WorkspaceUpdateInput, 'The changes.') input: WorkspaceUpdateInput,
  ): Promise<{ workspace: Workspace }> {
    return { workspace: await this.workspaces.update(actor, input) };
  }
}
