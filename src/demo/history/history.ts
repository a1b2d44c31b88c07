/** Plays the planned month through the public API and the number's webhook, as the clock moves. */
import { titleOf } from '../../conversations/ratings/scale.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { ApiClient } from '../api-client.js';
import type { Clock } from '../clock.js';
import * as operations from '../generated/graphql.js';
import type { Print } from '../narration.js';
import { signInAgain, type Shop } from '../open-shop.js';
import { COURIER_RULE, RATING_QUESTION } from '../script/past-visits.js';
import type { MemberKey } from '../script/scene.js';
import { SHOP_AGENT, SHOP_HOURS } from '../shop/agents.js';
import { writeOnWhatsApp } from '../shop/whatsapp.js';
import type { Stage } from '../stage.js';
import { playTeamLine } from '../team-line.js';
import { DAYS, type Month } from './calendar.js';
import { planMonth, type ContactStep, type Person, type Step } from './plan.js';
import { Watcher } from './watcher.js';

const TELL_EVERY_DAYS = 5;

class Player {
  private readonly conversationIds = new Map<Person, string>();
  private readonly visitors = new Map<Person, ApiClient>();

  constructor(
    private readonly stage: Stage,
    private readonly shop: Shop,
    private readonly watcher: Watcher,
  ) {}

  async play(step: Step): Promise<void> {
    if (step.kind === 'publish') return this.publish();
    const conversationId = this.conversationIds.get(step.person) ?? '';
    if (step.kind === 'ask agent') {
      await this.write(step.person, step.text);
      this.conversationIds.set(step.person, await this.watcher.untilTurnEnds());
    } else if (step.kind === 'answer team') {
      await this.write(step.person, step.text);
      await this.watcher.untilMessage(conversationId, step.text);
    } else if (step.kind === 'be asked to rate') {
      this.stage.wake('rating', { key: conversationId, workspaceId: this.shop.workspaceId });
      await this.watcher.untilMessage(conversationId, RATING_QUESTION);
    } else if (step.kind === 'rate') {
      await this.write(step.person, titleOf(step.score));
      await this.watcher.untilThanked(conversationId);
    } else {
      await this.work(step);
    }
  }

  private as(member: MemberKey): ApiClient {
    return new ApiClient(this.stage.url, this.shop[member].token);
  }

  private async write(person: Person, text: string): Promise<void> {
    if (person.whatsApp) return writeOnWhatsApp(this.shop.webhookUrl, person.whatsApp, text);
    const visitor = this.visitors.get(person) ?? (await this.openWebchat(person));
    const conversationId = this.conversationIds.get(person) ?? '';
    await visitor.change(operations.SendMessageDocument, { conversationId, text, wait: false });
  }

  private async openWebchat(person: Person): Promise<ApiClient> {
    const { url, shopServer } = this.stage;
    const agentId = person.isAboutRecipes ? this.shop.recipeAgentId : this.shop.agentId;
    const site = new ApiClient(url, { origin: shopServer.url });
    const { started } = await site.change(operations.StartVisitDocument, { agentId });
    const visitor = new ApiClient(url, started.contactToken ?? '');
    this.visitors.set(person, visitor);
    this.conversationIds.set(person, started.conversation?.id ?? '');
    return visitor;
  }

  private async work(step: Extract<ContactStep, { member: MemberKey }>): Promise<void> {
    const team = this.as(step.member);
    const conversationId = this.conversationIds.get(step.person) ?? '';
    if (step.kind === 'attend') {
      await playTeamLine(team, this.shop, conversationId, step.line);
      if ('team' in step.line) await this.watcher.untilMessage(conversationId, step.line.team);
    } else if (step.kind === 'resolve') {
      const { tag } = step;
      if (tag) await team.change(operations.AddTagDocument, { conversationId, tag });
      await team.change(operations.ResolveDocument, { conversationId });
    } else {
      const id = this.watcher.orderIds.get(conversationId) ?? '';
      await team.change(operations.UpdateOrderDocument, { id, status: step.status });
    }
  }

  private async publish(): Promise<void> {
    const { agentId } = this.shop;
    const owner = this.as('owner');
    const document = {
      instructions: `${SHOP_AGENT.instructions}\n${COURIER_RULE}`,
      ratingQuestion: RATING_QUESTION,
    };
    await owner.change(operations.MendDraftDocument, { agentId, document });
    await owner.change(operations.PublishDocument, {
      agentId,
      note: 'Não promete motoboy, e pede uma avaliação',
    });
  }
}

/** The shop must have been opened on the clock, at the month's start. */
export async function playHistory(
  stage: Stage,
  shop: Shop,
  { clock, month, print }: { clock: Clock; month: Month; print: Print },
): Promise<void> {
  const owner = new ApiClient(stage.url, shop.owner.token);
  // Only now, since without the clock a story that is played at night would find the shop closed.
  await owner.change(operations.SetHoursDocument, { agentId: shop.agentId, hours: SHOP_HOURS });
  try {
    const player = new Player(stage, shop, await Watcher.start(owner));
    let toldDay = 0;
    for (const step of planMonth(month)) {
      if (step.at > month.start + (toldDay + TELL_EVERY_DAYS) * DAY_MS) {
        toldDay += TELL_EVERY_DAYS;
        print(`  ${toldDay} of ${DAYS} days`);
      }
      clock.moveTo(step.at);
      await player.play(step);
    }
    clock.moveTo(month.end);
  } finally {
    await owner.close();
  }
  await signInAgain(stage, shop);
}
