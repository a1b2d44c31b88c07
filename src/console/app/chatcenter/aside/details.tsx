import { Badge, Box, Group, Stack, Text, Title } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import {
  ScenarioFromConversationButton,
  useMayCopy,
} from '../../agents/scenarios/copying/copy-buttons.js';
import { CartLines } from '../../carts/cart-lines.js';
import { useCartTexts } from '../../carts/texts.js';
import type { OpenedFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { formatPhone, useFormats } from '../../i18n/formats.js';
import { RunBadge } from '../../timeline/run-details.js';
import { useHandoffReasons } from '../../timeline/texts.js';
import { Summary } from './summary.js';
import { Tags } from './tags.js';
import { useTexts } from './texts.js';
import { OptOutSwitch } from '../../outreach/opt-out-switch.js';

type Fact = [label: string, value: string | null | undefined];

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={6}>
      <Title order={3} fz="xs" fw={500} c="dimmed">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <Box
      component="dl"
      m={0}
      display="grid"
      fz={13}
      style={{ gridTemplateColumns: '5.5rem 1fr', gap: '4px 8px', overflowWrap: 'anywhere' }}
    >
      {facts
        .filter(([, value]) => value)
        .map(([label, value], index) => (
          <Fragment key={index}>
            <Box component="dt" c="dimmed">
              {label}
            </Box>
            <Box component="dd" m={0}>
              {value}
            </Box>
          </Fragment>
        ))}
    </Box>
  );
}

function ContactFacts({ contact, channel }: OpenedFragment): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const facts: Fact[] = [
    [common.name, contact?.name],
    [common.phone, contact?.phone && formatPhone(contact.phone)],
    [common.email, contact?.email],
    [t.company, contact?.company],
    ...(contact?.attributes ?? []).map(({ name, value }): Fact => [name, value]),
  ];
  return (
    <Part title={t.contact}>
      {facts.some(([, value]) => value) ? (
        <Facts facts={facts} />
      ) : (
        <Text fz={13}>{t.unknownContact}</Text>
      )}
      {contact && channel && <OptOutSwitch id={contact.id} optedOutAt={contact.optedOutAt} />}
    </Part>
  );
}

export function Details({ conversation }: { conversation: OpenedFragment }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const formats = useFormats();
  const reasons = useHandoffReasons();
  const cartTexts = useCartTexts();
  const { id, handoff, channel, fromWebchat, windowEndsAt, followUpAt } = conversation;
  const writes = conversation.writes ?? [];
  const mayCopy = useMayCopy(conversation.agentId);

  return (
    <Stack gap="lg">
      {handoff && (
        <Part title={t.why}>
          <Badge color="orange">{reasons[handoff.reason]}</Badge>
          <Text fz={13}>{handoff.detail}</Text>
        </Part>
      )}
      {writes.length > 0 && (
        <Part title={t.writes}>
          {writes.map((run) => (
            <Group key={run.id} gap="xs" wrap="nowrap" justify="space-between">
              <Text size="xs" ff="monospace" truncate>
                {run.triggerName}
              </Text>
              <RunBadge status={run.status} />
            </Group>
          ))}
        </Part>
      )}
      {conversation.cart && (
        <Part title={cartTexts.cart}>
          <CartLines cart={conversation.cart} fz={13} />
        </Part>
      )}
      <Part title={t.summary}>
        <Summary {...conversation} />
      </Part>
      <Part title={t.tags}>
        <Tags id={id} tags={conversation.tags ?? []} />
      </Part>
      <ContactFacts {...conversation} />
      <Part title={t.conversation}>
        <Facts
          facts={[
            [common.agent, conversation.agentName],
            [t.channel, channel?.name ?? (fromWebchat ? 'Webchat' : 'API')],
            [t.started, formats.dateTime(conversation.createdAt)],
            [t.window, windowEndsAt && formats.dateTime(windowEndsAt)],
            [t.followUp, followUpAt && formats.dateTime(followUpAt)],
            [t.ad, conversation.adReferral?.headline],
          ]}
        />
      </Part>
      {mayCopy && (
        <Part title={t.asTest}>
          <ScenarioFromConversationButton conversationId={id} />
        </Part>
      )}
    </Stack>
  );
}
