import { Alert, Button, Center, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { problemOf, useExplain } from '../api/problems.js';
import type { List } from '../api/use-list.js';
import { useCommonTexts } from '../i18n/common-texts.js';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** The way on: a button or a link. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, description, children }: EmptyProps): ReactNode {
  return (
    <Stack align="center" gap={6} py={48} px="md" ta="center">
      <ThemeIcon variant="default" size={44} radius="xl" c="dimmed" mb={6}>
        <Icon style={{ width: 20, height: 20 }} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {description && (
        <Text c="dimmed" maw="26rem">
          {description}
        </Text>
      )}
      {children && <Center mt="sm">{children}</Center>}
    </Stack>
  );
}

export function Failure({
  error,
  retry,
}: {
  error: unknown;
  retry?: () => Promise<unknown>;
}): ReactNode {
  const explain = useExplain();
  const common = useCommonTexts();
  return (
    <Alert color="red" icon={<CircleAlert />}>
      <Stack gap="xs" align="flex-start">
        {explain(problemOf(error))}
        {retry && (
          // Another failure shows in the same place.
          <Button size="xs" variant="default" onClick={() => void retry().catch(() => {})}>
            {common.tryAgain}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

export function Loading({ rows = 3 }: { rows?: number }): ReactNode {
  return (
    <Stack gap="sm" role="status" aria-label={useCommonTexts().loading}>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={48} />
      ))}
    </Stack>
  );
}

interface LoadedProps<Data> {
  /** What `useQuery` or `useList` gives. */
  query: { data: Data | undefined; error?: unknown; refetch: () => Promise<unknown> };
  children: (data: Data) => ReactNode;
}

/** A failed refresh is shown above the data, which stays, so that no open form is lost. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error, refetch } = query;
  return (
    <>
      {error !== undefined && <Failure error={error} retry={() => refetch()} />}
      {data === undefined ? error === undefined && <Loading /> : children(data)}
    </>
  );
}

export function LoadMore({ list }: { list: List<unknown> }): ReactNode {
  const common = useCommonTexts();
  if (!list.hasMore) return null;
  return (
    <Center>
      <Button variant="default" loading={list.isLoadingMore} onClick={() => void list.loadMore()}>
        {common.loadMore}
      </Button>
    </Center>
  );
}
