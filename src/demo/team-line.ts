import type { ApiClient } from './api-client.js';
import * as operations from './generated/graphql.js';
import type { Shop } from './open-shop.js';
import type { TeamLine } from './script/scene.js';

export async function playTeamLine(
  team: ApiClient,
  shop: Shop,
  conversationId: string,
  line: TeamLine,
): Promise<void> {
  if ('team' in line) {
    await team.change(operations.SendTeamMessageDocument, { conversationId, text: line.team });
  } else if ('note' in line) {
    await team.change(operations.AddNoteDocument, { conversationId, text: line.note });
  } else {
    await team.change(operations.PassOnDocument, {
      conversationId,
      memberId: shop[line.passTo].id,
    });
  }
}
