import { useQuery } from '@apollo/client/react';
import {
  ActionIcon,
  Button,
  Group,
  SimpleGrid,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useChange, type ChangeState } from '../../api/use-change.js';
import {
  ShopSettingsDocument,
  ShopSettingsUpdateDocument,
  type ShownShopSettingsFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { Form, Problems } from '../../ui/form.js';
import { NumberField, PriceField } from '../../ui/number-field.js';
import { Section } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { SaveBar } from '../../ui/unsaved.js';
import {
  draftOf,
  inputOf,
  type Draft,
  type NumberName,
  type RangeDraft,
  type TextName,
} from './draft.js';
import { useTexts } from './texts.js';

/** Where the API reports each field's problem. */
const PATHS: Record<TextName | NumberName, string> = {
  flat: 'flatFreightCentavos',
  freeFrom: 'freeFreightFromCentavos',
  pickup: 'pickupAddress',
  key: 'pix.key',
  name: 'pix.name',
  city: 'pix.city',
  minutes: 'minutesToPay',
  template: 'noticeTemplate',
};

interface NumberProps {
  label: string;
  value: number | null;
  error: string | undefined;
  onChange: (value: number | null) => void;
}

interface RangesProps {
  ranges: RangeDraft[];
  save: ChangeState;
  onChange: (ranges: RangeDraft[]) => void;
}

function Ranges({ ranges, save, onChange }: RangesProps): ReactNode {
  const t = useTexts();
  const propsOf = (
    range: RangeDraft,
    index: number,
    name: 'fromCep' | 'toCep',
  ): TextInputProps => ({
    label: t[name],
    required: true,
    flex: '1 1 7rem',
    value: range[name],
    error: save.errorAt(`freightRanges.${index}.${name}`),
    onChange: ({ target }) => onChange(ranges.with(index, { ...range, [name]: target.value })),
  });
  return (
    <>
      {ranges.map((range, index) => (
        <Group key={index} role="group" aria-label={t.range(index + 1)} align="flex-start" gap="xs">
          <TextInput {...propsOf(range, index, 'fromCep')} placeholder="01000-000" />
          <TextInput {...propsOf(range, index, 'toCep')} placeholder="05999-999" />
          <PriceField
            label={t.price}
            required
            flex="1 1 7rem"
            value={range.price}
            onChange={(price) => onChange(ranges.with(index, { ...range, price }))}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            mt={28}
            aria-label={t.removeRange}
            onClick={() => onChange(ranges.toSpliced(index, 1))}
          >
            <Trash2 />
          </ActionIcon>
        </Group>
      ))}
      <Group gap="sm">
        <Button
          variant="default"
          leftSection={<Plus />}
          onClick={() => onChange([...ranges, { fromCep: '', toCep: '', price: null }])}
        >
          {t.addRange}
        </Button>
        {ranges.length > 1 && <Text c="dimmed">{t.overlap}</Text>}
      </Group>
    </>
  );
}

function SettingsForm({ saved }: { saved: ShownShopSettingsFragment }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const save = useChange(ShopSettingsUpdateDocument, {
    isForm: true,
    done: common.saved,
    refetch: [ShopSettingsDocument],
  });
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const stored = draftOf(saved);
  const draft = { ...stored, ...edits };
  const hasKey = draft.key.trim() !== '';
  const propsOf = (name: TextName): TextInputProps => ({
    label: t[name],
    value: draft[name],
    error: save.errorAt(PATHS[name]),
    onChange: ({ target: { value } }) => setEdits((earlier) => ({ ...earlier, [name]: value })),
  });
  const numberOf = (name: NumberName): NumberProps => ({
    label: t[name],
    value: draft[name],
    error: save.errorAt(PATHS[name]),
    onChange: (value) => setEdits((earlier) => ({ ...earlier, [name]: value })),
  });

  function discard(): void {
    setEdits({});
    save.reset();
  }

  async function submit(): Promise<void> {
    // Only what was edited, so that a page left open does not bring an old Pix key back.
    const input = changedFields(inputOf(stored), inputOf(draft));
    const isSaved = await save.run(
      { input },
      {
        opened: inputOf(stored),
        changes: input,
        latest: async (read) =>
          inputOf(draftOf((await read(ShopSettingsDocument, {})).shopSettings)),
      },
    );
    if (isSaved) discard();
  }

  return (
    <Form onSubmit={submit}>
      <Section title={t.freight} description={t.freightAbout}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <PriceField {...numberOf('flat')} description={t.flatHint} />
          <PriceField {...numberOf('freeFrom')} description={t.freeFromHint} />
        </SimpleGrid>
        <Ranges
          ranges={draft.ranges}
          save={save}
          onChange={(ranges) => setEdits({ ...edits, ranges })}
        />
        <TextInput {...propsOf('pickup')} description={t.pickupHint} />
      </Section>
      <Section title={t.payment} description={t.paymentAbout}>
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          <TextInput {...propsOf('key')} description={t.keyHint} />
          <TextInput {...propsOf('name')} required={hasKey} />
          <TextInput {...propsOf('city')} required={hasKey} />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <NumberField
            {...numberOf('minutes')}
            description={t.minutesHint}
            decimals={0}
            min={5}
            max={43_200}
          />
          <TextInput {...propsOf('template')} description={t.templateHint} />
        </SimpleGrid>
      </Section>
      <Problems of={save} except={[...Object.values(PATHS), 'fromCep', 'toCep']} />
      <SaveBar
        isDirty={JSON.stringify(draft) !== JSON.stringify(stored)}
        isBusy={save.isBusy}
        onDiscard={discard}
      />
    </Form>
  );
}

export function ShopSettings(): ReactNode {
  const query = useQuery(ShopSettingsDocument);
  return (
    <Loaded query={query}>{({ shopSettings }) => <SettingsForm saved={shopSettings} />}</Loaded>
  );
}
