import { useQuery } from '@apollo/client/react';
import { ActionIcon, Badge, Button, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import {
  UsageRatesDocument,
  UsageSaveRateDocument,
  type UsageRatesQuery,
} from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { useLanguage } from '../i18n/language.js';
import { useCan } from '../session/viewer.js';
import { FormDialog } from '../ui/dialogs.js';
import { NumberField } from '../ui/number-field.js';
import { Section } from '../ui/page.js';
import { Row, Rows } from '../ui/rows.js';
import { Loaded } from '../ui/states.js';
import { useTexts } from './texts.js';

const DEFAULT_RATE = 1;
const DECIMALS = 6;

interface Rate {
  model: string;
  /** Null for a model that costs the default. */
  rate: number | null;
}

/** The models that have a rate, and those in recent use. */
function ratesOf({ modelRates, usage }: UsageRatesQuery): Rate[] {
  const rates = new Map(modelRates.map((each) => [each.model, each.creditsPerThousandTokens]));
  const models = new Set([...rates.keys(), ...usage.byModel.map(({ model }) => model)]);
  return [...models].sort().map((model) => ({ model, rate: rates.get(model) ?? null }));
}

function RateDialog({ initial, onClose }: { initial: Rate; onClose: () => void }): ReactNode {
  const t = useTexts();
  const save = useChange(UsageSaveRateDocument, {
    isForm: true,
    done: useCommonTexts().saved,
    refetch: [UsageRatesDocument],
  });
  const [model, setModel] = useInputState(initial.model);
  const [rate, setRate] = useState(initial.rate);
  const isNew = initial.model === '';

  async function submit(): Promise<void> {
    const name = model.trim();
    const saved = await save.run(
      { model: name, rate },
      {
        opened: initial,
        changes: { rate },
        latest: async (read) =>
          ratesOf(await read(UsageRatesDocument, {})).find((each) => each.model === name),
      },
    );
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={t.rate}
      change={save}
      fields={['model', 'creditsPerThousandTokens']}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={t.model}
        required={isNew}
        readOnly={!isNew}
        data-autofocus={isNew || undefined}
        value={model}
        onChange={setModel}
        error={save.errorAt('model')}
      />
      <NumberField
        label={t.rateField}
        description={t.rateHint}
        placeholder={String(DEFAULT_RATE)}
        required={isNew}
        decimals={DECIMALS}
        data-autofocus
        value={rate}
        onChange={setRate}
        error={save.errorAt('creditsPerThousandTokens')}
      />
    </FormDialog>
  );
}

function RateRow({ model, rate, onEdit }: Rate & { onEdit?: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { language } = useLanguage();
  return (
    <Row
      title={model}
      badges={rate === null && <Badge color="gray">{t.standard}</Badge>}
      aside={
        <>
          <Text>
            {(rate ?? DEFAULT_RATE).toLocaleString(language, { maximumFractionDigits: DECIMALS })}
          </Text>
          {onEdit && (
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={`${common.edit}: ${model}`}
              onClick={onEdit}
            >
              <Pencil />
            </ActionIcon>
          )}
        </>
      }
    />
  );
}

export function ModelRates(): ReactNode {
  const t = useTexts();
  const query = useQuery(UsageRatesDocument);
  const mayEdit = useCan('WORKSPACE_MANAGE');
  const [edited, setEdited] = useState<Rate | null>(null);
  const add = mayEdit && (
    <Button
      variant="default"
      size="xs"
      leftSection={<Plus />}
      onClick={() => setEdited({ model: '', rate: null })}
    >
      {t.addRate}
    </Button>
  );

  return (
    <Section title={t.rates} description={t.ratesAbout} actions={add}>
      <Loaded query={query}>
        {(data) => {
          const rates = ratesOf(data);
          if (rates.length === 0) return null;
          return (
            <Rows label={t.rates}>
              {rates.map((each) => (
                <RateRow
                  key={each.model}
                  {...each}
                  onEdit={mayEdit ? () => setEdited(each) : undefined}
                />
              ))}
            </Rows>
          );
        }}
      </Loaded>
      {edited && <RateDialog initial={edited} onClose={() => setEdited(null)} />}
    </Section>
  );
}
