import { useQuery } from '@apollo/client/react';
import { Button, SimpleGrid, TextInput } from '@mantine/core';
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
import { TimeZoneField } from '../../ui/time-zone-field.js';
import { useUnsaved } from '../../ui/use-unsaved.js';
import { Retention } from './retention.js';
import { useTexts } from './texts.js';

function General({ workspace }: Pick<WorkspaceSettingsQuery, 'workspace'>): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const save = useChange(WorkspaceSaveDocument, { isForm: true, done: common.saved });
  const [edits, setEdits] = useState<{ name?: string; timeZone?: string }>({});
  const { name, timeZone } = { ...workspace, ...edits };
  const isDirty = name !== workspace.name || timeZone !== workspace.timeZone;
  useUnsaved(isDirty);

  async function submit(): Promise<void> {
    const saved = await save.run(
      { input: edits },
      {
        opened: workspace,
        changes: edits,
        latest: async (read) => (await read(WorkspaceSettingsDocument, {})).workspace,
      },
    );
    if (saved) setEdits({});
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
          <TimeZoneField
            label={t.timeZone}
            description={t.timeZoneHint}
            value={timeZone}
            onChange={(zone) => setEdits({ ...edits, timeZone: zone ?? timeZone })}
            error={save.errorAt('timeZone')}
          />
        </SimpleGrid>
        <Problems of={save} except={['name', 'timeZone']} />
        <Button type="submit" w="fit-content" loading={save.isBusy} disabled={!isDirty}>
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
