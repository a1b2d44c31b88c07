import { useQuery } from '@apollo/client/react';
import { Badge, Button } from '@mantine/core';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, useMatch, useParams } from 'react-router';
import { errorCodeOf } from '../api/connection.js';
import { AgentHeadingDocument } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { Page } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import classes from '../ui/tabs.module.css';
import type { CurrentAgent } from './current-agent.js';
import { DraftProvider } from './draft/draft-provider.js';
import { useTexts } from './texts.js';

const TABS = ['panel', 'triggers', 'guardrails', 'test', 'scenarios', 'versions'] as const;
const HOSTED_TABS = ['triggers', 'scenarios'];

/** On a phone, the last tabs start beyond the edge. */
function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function Tabs({ agent, open }: { agent: CurrentAgent; open: string | undefined }): ReactNode {
  const t = useTexts();
  // An external agent calls its own tools and writes its own replies.
  const tabs = TABS.filter((tab) => agent.kind === 'HOSTED' || !HOSTED_TABS.includes(tab));
  return (
    <nav className={classes.tabs} aria-label={agent.name}>
      {tabs.map((tab) => (
        <NavLink key={tab} to={tab} className={classes.tab} ref={tab === open ? reveal : null}>
          {t[tab]}
        </NavLink>
      ))}
    </nav>
  );
}

export default function AgentPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { agentId = '' } = useParams();
  const tab = useMatch('/agents/:agentId/:tab/*')?.params.tab;
  const query = useQuery(AgentHeadingDocument, { variables: { id: agentId } });
  const agent = query.data?.agent;

  if (agent === null || errorCodeOf(query.error) === 'BAD_USER_INPUT') {
    return (
      <Empty icon={Bot} title={t.missing}>
        <Button component={Link} to="/agents" variant="default">
          {t.agents}
        </Button>
      </Empty>
    );
  }
  return (
    <Page
      title={agent?.name ?? common.agent}
      actions={agent?.kind === 'EXTERNAL' && <Badge color="gray">{t.external}</Badge>}
    >
      <Loaded query={query}>
        {() =>
          agent && (
            <>
              <Tabs agent={agent} open={tab} />
              {/* Each tab starts from the draft as it is by then. */}
              <DraftProvider key={`${agent.id} ${tab}`} agentId={agent.id}>
                <Outlet context={agent} />
              </DraftProvider>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
