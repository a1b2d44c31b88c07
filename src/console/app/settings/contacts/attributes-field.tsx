import { ActionIcon, Button, Fieldset, Group, Stack, Text, TextInput } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { isRepeated, type Attribute } from './attributes.js';
import { useTexts } from './texts.js';

const MAX_ATTRIBUTES = 50;
const NOT_BLANK = '.*\\S.*';

interface AttributesFieldProps {
  attributes: Attribute[];
  onChange: (attributes: Attribute[]) => void;
}

export function AttributesField({ attributes, onChange }: AttributesFieldProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <Fieldset
      legend={t.attributes}
      variant="unstyled"
      styles={{ legend: { fontWeight: 500, marginBottom: 4 } }}
    >
      <Stack gap="xs">
        {attributes.length === 0 && <Text c="dimmed">{t.attributesHint}</Text>}
        {attributes.map(({ name, value }, index) => (
          <Group key={index} gap="xs" wrap="nowrap" align="flex-start">
            <TextInput
              aria-label={`${t.attributeName} ${index + 1}`}
              placeholder={t.attributeName}
              flex={2}
              required
              pattern={NOT_BLANK}
              maxLength={64}
              autoFocus={name === ''}
              value={name}
              onChange={(event) =>
                onChange(attributes.with(index, { name: event.target.value, value }))
              }
              error={isRepeated(attributes, index) && t.repeated}
            />
            <TextInput
              aria-label={`${t.attributeValue} ${index + 1}`}
              placeholder={t.attributeValue}
              flex={3}
              required
              pattern={NOT_BLANK}
              maxLength={500}
              value={value}
              onChange={(event) =>
                onChange(attributes.with(index, { name, value: event.target.value }))
              }
            />
            <ActionIcon
              variant="subtle"
              color="gray"
              size={36}
              aria-label={`${common.remove}: ${name}`}
              onClick={() => onChange(attributes.toSpliced(index, 1))}
            >
              <X />
            </ActionIcon>
          </Group>
        ))}
        <Button
          variant="default"
          size="xs"
          w="fit-content"
          leftSection={<Plus />}
          disabled={attributes.length >= MAX_ATTRIBUTES}
          onClick={() => onChange([...attributes, { name: '', value: '' }])}
        >
          {t.addAttribute}
        </Button>
      </Stack>
    </Fieldset>
  );
}
