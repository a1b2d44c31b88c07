import { ActionIcon, Grid, Group, Paper, Select, TagsInput, Text, Textarea } from '@mantine/core';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import type { Rule } from './draft.js';
import { useTexts } from './texts.js';

const ROUTES = ['TEAM', 'CANNED_REPLY', 'AGENT'] as const;
const MAX_KEYWORDS = 50;

interface RuleFieldsProps {
  rule: Rule;
  index: number;
  isLast: boolean;
  errorAt: (field: string) => string | undefined;
  onChange: (rule: Rule) => void;
  onMove: (to: number) => void;
  onRemove: () => void;
}

function RuleHeading({ index, isLast, onMove, onRemove }: RuleFieldsProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const name = t.rule(index + 1);
  const buttons = [
    { label: t.moveUp, icon: <ArrowUp />, disabled: index === 0, onClick: () => onMove(index - 1) },
    { label: t.moveDown, icon: <ArrowDown />, disabled: isLast, onClick: () => onMove(index + 1) },
    { label: common.remove, icon: <Trash2 />, onClick: onRemove },
  ];
  return (
    <Group gap={2} mb={4}>
      <Text fw={600} flex={1}>
        {name}
      </Text>
      {buttons.map(({ label, icon, ...button }) => (
        <ActionIcon
          key={label}
          variant="transparent"
          bg="transparent"
          color="gray"
          c={button.disabled ? undefined : 'dimmed'}
          aria-label={`${label}: ${name}`}
          {...button}
        >
          {icon}
        </ActionIcon>
      ))}
    </Group>
  );
}

export function RuleFields(props: RuleFieldsProps): ReactNode {
  const { rule, index, errorAt, onChange } = props;
  const t = useTexts();
  return (
    <Paper
      role="group"
      aria-label={t.rule(index + 1)}
      withBorder
      bg="var(--crivo-sunken)"
      p="sm"
      pt="xs"
    >
      <RuleHeading {...props} />
      <Grid gap="sm">
        <Grid.Col span={{ base: 12, sm: 8 }}>
          <Textarea
            label={t.when}
            placeholder={t.whenExample}
            required
            autosize
            value={rule.when}
            onChange={(event) => onChange({ ...rule, when: event.target.value })}
            error={errorAt('when')}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 4 }}>
          <Select
            label={t.route}
            data={ROUTES.map((value) => ({ value, label: t[value] }))}
            value={rule.route}
            onChange={(route) => route && onChange({ ...rule, route })}
          />
        </Grid.Col>
        <Grid.Col>
          <TagsInput
            label={t.keywords}
            description={t.keywordsHint}
            maxTags={MAX_KEYWORDS}
            value={rule.keywords}
            onChange={(keywords) => onChange({ ...rule, keywords })}
            error={errorAt('keywords')}
          />
        </Grid.Col>
        {rule.route === 'CANNED_REPLY' && (
          <Grid.Col>
            <Textarea
              label={t.reply}
              required
              autosize
              minRows={2}
              maxRows={8}
              value={rule.reply}
              onChange={(event) => onChange({ ...rule, reply: event.target.value })}
              error={errorAt('reply')}
            />
          </Grid.Col>
        )}
      </Grid>
    </Paper>
  );
}
