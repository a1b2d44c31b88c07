import { Button, Stack, Title } from '@mantine/core';
import { BookOpen, Pencil, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import { KnowledgeListDocument } from '../../generated/graphql.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { DocumentRow } from './document-row.js';
import { SearchTrial } from './search-trial.js';
import { TextDialog } from './text-dialog.js';
import { useTexts } from './texts.js';
import { UploadDialog } from './upload-dialog.js';

export default function KnowledgePage(): ReactNode {
  const t = useTexts();
  const list = useList(KnowledgeListDocument, {});
  const [dialog, setDialog] = useState<'text' | 'upload'>();
  const close = (): void => setDialog(undefined);
  const titles = list.data?.map(({ title }) => title);
  const actions = (
    <>
      <Button variant="default" leftSection={<Pencil />} onClick={() => setDialog('text')}>
        {t.write}
      </Button>
      <Button leftSection={<Upload />} onClick={() => setDialog('upload')}>
        {t.upload}
      </Button>
    </>
  );

  return (
    <Page title={t.knowledge} description={t.about} actions={actions}>
      <Loaded query={list}>
        {(documents) =>
          documents.length === 0 ? (
            <Empty icon={BookOpen} title={t.none} description={t.noneHint} />
          ) : (
            <>
              <SearchTrial />
              <Stack gap="sm">
                <Title order={2}>{t.documents}</Title>
                <Rows label={t.documents}>
                  {documents.map((document) => (
                    <DocumentRow key={document.id} document={document} />
                  ))}
                </Rows>
              </Stack>
            </>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      {dialog === 'text' && <TextDialog takenTitles={titles} onClose={close} />}
      {dialog === 'upload' && <UploadDialog takenTitles={titles} onClose={close} />}
    </Page>
  );
}
