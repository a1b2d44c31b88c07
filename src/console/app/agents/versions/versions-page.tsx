import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import { AgentVersionsDocument } from '../../generated/graphql.js';
import { Rows } from '../../ui/rows.js';
import { Loaded, LoadMore } from '../../ui/states.js';
import { useCurrentAgent } from '../current-agent.js';
import { useTexts } from './texts.js';
import { VersionRow } from './version-row.js';

export default function VersionsPage(): ReactNode {
  const t = useTexts();
  const list = useList(AgentVersionsDocument, { id: useCurrentAgent().id });
  return (
    <>
      <Text c="dimmed">{t.about}</Text>
      <Loaded query={list}>
        {(versions) => (
          <Rows label={t.versions}>
            {versions.map((version) => (
              <VersionRow key={version.id} version={version} publishedId={versions[0]?.id} />
            ))}
          </Rows>
        )}
      </Loaded>
      <LoadMore list={list} />
    </>
  );
}
