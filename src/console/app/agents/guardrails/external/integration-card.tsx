import { useQuery } from '@apollo/client/react';
import { Button, SimpleGrid, Tabs, Text } from '@mantine/core';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  ExternalAgentDocument,
  ExternalReplaceKeyDocument,
  type ExternalAgentSetupFragment,
} from '../../../generated/graphql.js';
import { CodeBlock, CopyField } from '../../../ui/copy.js';
import { Section } from '../../../ui/page.js';
import { Loaded } from '../../../ui/states.js';
import { useCurrentAgent } from '../../current-agent.js';
import { Forwarding } from './forwarding.js';
import { SecretPart } from './secret-part.js';
import { useTexts } from './texts.js';

const EXAMPLES = ['curl', 'typescript', 'python', 'instructions'] as const;

function Examples({ setup }: { setup: ExternalAgentSetupFragment }): ReactNode {
  const t = useTexts();
  return (
    <Tabs defaultValue="curl" keepMounted={false}>
      <Tabs.List aria-label={t.examples} mb="xs">
        {EXAMPLES.map((name) => (
          <Tabs.Tab key={name} value={name} px="sm">
            {t[name]}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {EXAMPLES.map((name) => (
        <Tabs.Panel key={name} value={name}>
          {(name === 'instructions' || name === 'curl') && (
            <Text c="dimmed" mb="xs">
              {t[`${name}Hint`]}
            </Text>
          )}
          <CodeBlock label={t[name]} value={setup[name]} isWrapped={name === 'instructions'} />
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

function Setup({ setup }: { setup: ExternalAgentSetupFragment }): ReactNode {
  const t = useTexts();
  return (
    <>
      <SecretPart
        title={t.key}
        about={t.keyAbout}
        verb={t.newKey}
        warning={t.newKeyWarning}
        mutation={ExternalReplaceKeyDocument}
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <CopyField label={t.reviewUrl} description={t.reviewUrlHint} value={setup.reviewUrl} />
        <CopyField
          label={t.screeningUrl}
          description={t.screeningUrlHint}
          value={setup.screeningUrl}
        />
      </SimpleGrid>
      <Examples setup={setup} />
      <Forwarding setup={setup} />
    </>
  );
}

export function IntegrationCard(): ReactNode {
  const t = useTexts();
  const query = useQuery(ExternalAgentDocument, { variables: { id: useCurrentAgent().id } });
  const setup = query.data?.agent?.externalSetup;
  const reference = setup && (
    <Button
      component="a"
      href={setup.openApiUrl}
      target="_blank"
      rel="noreferrer"
      variant="default"
      size="xs"
      rightSection={<ExternalLink />}
    >
      {t.openApi}
    </Button>
  );
  return (
    <Section title={t.title} description={t.about} actions={reference}>
      <Loaded query={query}>{() => setup && <Setup setup={setup} />}</Loaded>
    </Section>
  );
}
