import { Anchor, Badge, Button, ThemeIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Bot, ChevronRight, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useList } from '../api/use-list.js';
import { AgentListDocument, type AgentListQuery } from '../generated/graphql.js';
import { Page } from '../ui/page.js';
import { Row, Rows } from '../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { NewAgentDialog } from './new-agent-dialog.js';
import { NoModelWarning } from './no-model.js';
import { useTexts } from './texts.js';

function AgentRow({ agent }: { agent: AgentListQuery['list']['nodes'][number] }): ReactNode {
  const t = useTexts();
  const guardrails = t.guardrailCount(agent.guardrails.filter(({ enabled }) => enabled).length);
  const isExternal = agent.kind === 'EXTERNAL';
  return (
    <Row
      lead={
        <ThemeIcon variant="light" size={36}>
          <Bot />
        </ThemeIcon>
      }
      title={
        <Anchor component={Link} to={agent.id} c="inherit" inherit data-covers-row>
          {agent.name}
        </Anchor>
      }
      badges={isExternal && <Badge color="gray">{t.external}</Badge>}
      description={
        isExternal ? guardrails : `${t.triggerCount(agent.triggers.length)} · ${guardrails}`
      }
      aside={<ChevronRight />}
    />
  );
}

export default function AgentsPage(): ReactNode {
  const t = useTexts();
  const list = useList(AgentListDocument, {});
  const [isCreating, dialog] = useDisclosure();
  const create = (
    <Button leftSection={<Plus />} onClick={dialog.open}>
      {t.newAgent}
    </Button>
  );

  return (
    <Page title={t.agents} description={t.about} actions={create}>
      <NoModelWarning />
      <Loaded query={list}>
        {(agents) =>
          agents.length === 0 ? (
            <Empty icon={Bot} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.agents}>
              {agents.map((agent) => (
                <AgentRow key={agent.id} agent={agent} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      {isCreating && <NewAgentDialog onClose={dialog.close} />}
    </Page>
  );
}
