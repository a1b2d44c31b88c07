import { Alert, Badge, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import { Check, Minus, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckResultFragment, ModelCheck, ModelCheckStatus } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { dotted } from '../ui/row-parts.js';
import { Row } from '../ui/rows.js';
import { useCheckNames, useTexts } from './texts.js';

const LOOKS: Record<ModelCheckStatus, { color: string; icon: LucideIcon }> = {
  PASSED: { color: 'green', icon: Check },
  FAILED: { color: 'red', icon: X },
  SKIPPED: { color: 'gray', icon: Minus },
};
const LEAD_SIZE = 28;

export function RunningRow({ check }: { check: ModelCheck }): ReactNode {
  return <Row lead={<Loader size={LEAD_SIZE} />} title={useCheckNames()[check]} />;
}

export function CheckRow({ result }: { result: CheckResultFragment }): ReactNode {
  const t = useTexts();
  const names = useCheckNames();
  const format = useFormats();
  const { check, status, model, milliseconds, detail, advice } = result;
  const { color, icon: Icon } = LOOKS[status];
  const time =
    milliseconds < 1_000
      ? `${milliseconds} ms`
      : `${format.number(Math.round(milliseconds / 100) / 10)} s`;

  return (
    <Row
      lead={
        <ThemeIcon variant="light" color={color} radius="xl" size={LEAD_SIZE}>
          <Icon />
        </ThemeIcon>
      }
      title={names[check]}
      badges={<Badge color={color}>{t[status]}</Badge>}
      description={model && dotted(model, time)}
    >
      <Stack gap="xs" pl={{ sm: 40 }} mt={-8} lang="pt-BR" style={{ overflowWrap: 'anywhere' }}>
        <Text>{detail}</Text>
        {advice && (
          <Alert color="orange" title={t.advice} p="sm" role="note">
            {advice}
          </Alert>
        )}
      </Stack>
    </Row>
  );
}
