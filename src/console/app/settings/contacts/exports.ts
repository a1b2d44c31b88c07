import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { problemOf, useExplain } from '../../api/problems.js';
import { useChange } from '../../api/use-change.js';
import { ContactsDataExportDocument, ContactsSheetDocument } from '../../generated/graphql.js';
import { download } from '../../ui/download.js';
import { useToasts } from '../../ui/toasts.js';
import { useTexts } from './texts.js';

interface Export {
  isBusy: boolean;
  start: () => Promise<void>;
}

/** A file for each page of 10,000 contacts, since each page has attribute columns of its own. */
export function useSheetExport(search: string | null): Export {
  const t = useTexts();
  const apollo = useApolloClient();
  const explain = useExplain();
  const toasts = useToasts();
  const [isBusy, setBusy] = useState(false);

  async function saveFrom(after: string | null, part: number): Promise<void> {
    const { data } = await apollo.query({
      query: ContactsSheetDocument,
      variables: { search, after },
      fetchPolicy: 'no-cache',
    });
    if (!data) return;
    const { csv, nextCursor } = data.contactsExport;
    const name = part === 1 ? t.sheetName : `${t.sheetName}-${part}`;
    download(`${name}.csv`, new Blob([csv], { type: 'text/csv' }));
    if (nextCursor) await saveFrom(nextCursor, part + 1);
  }

  async function start(): Promise<void> {
    setBusy(true);
    await saveFrom(null, 1).catch((error) => toasts.failure(explain(problemOf(error))));
    setBusy(false);
  }

  return { isBusy, start };
}

type Lists = Record<string, unknown[]>;

/** All that is held on one contact, in one file. A page that fails leaves no file. */
export function useDataExport(id: string): Export {
  const t = useTexts();
  const { run, isBusy } = useChange(ContactsDataExportDocument);

  async function saveFrom(after: string | null, lists: Lists): Promise<void> {
    const page = await run({ id, after });
    if (!page) return;
    for (const [name, records] of Object.entries(page.data as Lists)) {
      (lists[name] ??= []).push(...records);
    }
    if (page.nextCursor) return saveFrom(page.nextCursor, lists);
    const file = new Blob([JSON.stringify(lists, null, 2)], { type: 'application/json' });
    download(`${t.dataName}-${id}.json`, file);
  }

  return { isBusy, start: () => saveFrom(null, {}) };
}
