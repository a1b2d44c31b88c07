import { SimpleGrid, Switch, Text, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useChange } from '../../api/use-change.js';
import {
  CatalogCreateDocument,
  CatalogProductsDocument,
  CatalogUpdateDocument,
  type CatalogProductFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useFormats } from '../../i18n/formats.js';
import { useLanguage } from '../../i18n/language.js';
import { FormDialog } from '../../ui/dialogs.js';
import { centavosOf, MAX_CENTAVOS, priceText } from './price.js';
import { useTexts } from './texts.js';

interface ProductDialogProps {
  product?: CatalogProductFragment;
  onClose: () => void;
}

export function ProductDialog({ product, onClose }: ProductDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const formats = useFormats();
  const { language } = useLanguage();
  const create = useChange(CatalogCreateDocument, {
    isForm: true,
    done: t.saved,
    refetch: [CatalogProductsDocument],
  });
  const update = useChange(CatalogUpdateDocument, { isForm: true, done: t.saved });
  const change = product ? update : create;
  const [name, setName] = useInputState(product?.name ?? '');
  const [price, setPrice] = useInputState(
    product ? priceText(product.priceCentavos, language) : '',
  );
  const [code, setCode] = useInputState(product?.code ?? '');
  const [category, setCategory] = useInputState(product?.category ?? '');
  const [description, setDescription] = useInputState(product?.description ?? '');
  const [isAvailable, setAvailable] = useInputState(product?.isAvailable ?? true);
  const [opened] = useState(product);
  const [priceError, setPriceError] = useState<string>();

  async function submit(): Promise<void> {
    const priceCentavos = centavosOf(price);
    if (priceCentavos === null) return setPriceError(t.badPrice);
    if (priceCentavos > MAX_CENTAVOS) return setPriceError(t.tooDear(formats.reais(MAX_CENTAVOS)));
    setPriceError(undefined);
    const input = {
      name,
      priceCentavos,
      isAvailable,
      code: code.trim() || null,
      category: category.trim() || null,
      description: description.trim() || null,
    };
    const saved = await (opened
      ? update.run({ id: opened.id, input: changedFields<typeof input>(opened, input) })
      : create.run({ input }));
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={product ? t.editProduct : t.newProduct}
      size="lg"
      change={change}
      fields={['name', 'code', 'category', 'description']}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={common.name}
        required
        data-autofocus
        value={name}
        onChange={setName}
        error={change.errorAt('name')}
      />
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <TextInput
          label={t.price}
          required
          inputMode="decimal"
          placeholder={t.priceExample}
          leftSection={<Text c="dimmed">R$</Text>}
          value={price}
          onChange={setPrice}
          error={priceError}
        />
        <TextInput label={t.code} value={code} onChange={setCode} error={change.errorAt('code')} />
        <TextInput
          label={t.category}
          value={category}
          onChange={setCategory}
          error={change.errorAt('category')}
        />
      </SimpleGrid>
      <Textarea
        label={t.description}
        description={t.descriptionHint}
        autosize
        minRows={3}
        maxRows={10}
        value={description}
        onChange={setDescription}
        error={change.errorAt('description')}
      />
      <Switch
        label={t.available}
        description={t.availableHint}
        checked={isAvailable}
        onChange={setAvailable}
      />
    </FormDialog>
  );
}
