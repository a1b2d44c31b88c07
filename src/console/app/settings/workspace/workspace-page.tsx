import { useQuery } from '@apollo/client/react';
import { Button, Select, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  WorkspaceSaveDocument,
  WorkspaceSettingsDocument,
  type WorkspaceSettingsQuery,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { Form, Problems } from '../../ui/form.js';
import { Page, Section } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { Retention } from './retention.js';
import { useTexts } from './texts.js';

/** One for each of the country's offsets, listed first. */
const BRAZILIAN_ZONES = new Map([
  ['America/Sao_Paulo', 'Brasília, São Paulo (GMT-3)'],
  ['America/Manaus', 'Manaus, Cuiabá (GMT-4)'],
  ['America/Rio_Branco', 'Rio Branco (GMT-5)'],
  ['America/Noronha', 'Fernando de Noronha (GMT-2)'],
]);

/** The stored zone may be an alias that this browser does not list. */
function zoneChoices(stored: string): { value: string; label: string }[] {
  const zones = new Set([...BRAZILIAN_ZONES.keys(), stored, ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].map((value) => ({
    value,
    label: BRAZILIAN_ZONES.get(value) ?? value.replaceAll('_', ' '),
  }));
}

function General({ workspace }: Pick<WorkspaceSettingsQuery, 'workspace'>): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const save = useChange(WorkspaceSaveDocument, { isForm: true, done: common.saved });
  const [edits, setEdits] = useState<{ name?: string; timeZone?: string }>({});
  const { name, timeZone } = { ...workspace, ...edits };

  async function submit(): Promise<void> {
    if (await save.run({ input: edits })) setEdits({});
  }

  return (
    <Section title={t.general}>
      <Form onSubmit={submit}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextInput
            label={t.name}
            required
            withAsterisk={false}
            value={name}
            onChange={(event) => setEdits({ ...edits, name: event.target.value })}
            error={save.errorAt('name')}
          />
          <Select
            label={t.timeZone}
            description={t.timeZoneHint}
            searchable
            nothingFoundMessage={t.noZone}
            data={zoneChoices(workspace.timeZone)}
            value={timeZone}
            onChange={(zone) => setEdits({ ...edits, timeZone: zone ?? timeZone })}
            error={save.errorAt('timeZone')}
          />
        </SimpleGrid>
        <Problems of={save} except={['name', 'timeZone']} />
        <Button
          type="submit"
          w="fit-content"
          loading={save.isBusy}
          disabled={name === workspace.name && timeZone === workspace.timeZone}
        >
          {common.save}
        </Button>
      </Form>
    </Section>
  );
}

export default function WorkspacePage(): ReactNode {
  const t = useTexts();
  const query = useQuery(WorkspaceSettingsDocument);
  return (
    <Page title={t.workspace} description={t.about}>
      <Loaded query={query}>
        {({ workspace, retentionPolicy }) => (
          <>
            <General workspace={workspace} />
            <Retention policy={retentionPolicy} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
