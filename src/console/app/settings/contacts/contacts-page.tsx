import { Button } from '@mantine/core';
import { Contact, Download, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useList } from '../../api/use-list.js';
import { ContactsListDocument } from '../../generated/graphql.js';
import { useCan, useViewer } from '../../session/viewer.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { useKeptState } from '../../ui/use-kept-state.js';
import { SearchBox, useSearchFor } from '../search-box.js';
import { ContactRow } from './contact-row.js';
import { useSheetExport } from './exports.js';
import { useTexts } from './texts.js';

export default function ContactsPage(): ReactNode {
  const t = useTexts();
  const [params] = useSearchParams();
  const [typed, setTyped] = useKeptState('contacts.search', params.get('q') ?? '');
  const search = useSearchFor(typed);
  const list = useList(ContactsListDocument, { search });
  const sheet = useSheetExport(search);
  const isKey = useViewer().member === null;
  const mayExport = useCan('AGENTS_MANAGE') || isKey;
  const empty = search ? (
    <Empty icon={SearchX} title={t.noMatch} description={t.noMatchHint} />
  ) : (
    <Empty icon={Contact} title={t.none} description={t.noneHint} />
  );
  const exportButton = (
    <Button
      variant="default"
      leftSection={<Download />}
      disabled={!list.data?.length}
      loading={sheet.isBusy}
      onClick={() => void sheet.start()}
    >
      {search ? t.exportFound : t.exportAll}
    </Button>
  );

  return (
    <Page title={t.contacts} description={t.about} actions={mayExport && exportButton}>
      <SearchBox label={t.search} value={typed} onChange={({ target }) => setTyped(target.value)} />
      <Loaded query={list}>
        {(contacts) =>
          contacts.length === 0 ? (
            empty
          ) : (
            <Rows label={t.contacts}>
              {contacts.map((contact) => (
                <ContactRow key={contact.id} contact={contact} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </Page>
  );
}
