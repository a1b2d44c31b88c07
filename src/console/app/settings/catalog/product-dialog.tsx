import { SimpleGrid, Switch, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../api/changed-fields.js';
import { useChange } from '../../api/use-change.js';
import {
  CatalogCreateDocument,
  CatalogProductsDocument,
  CatalogStoredProductDocument,
  CatalogUpdateDocument,
  type CatalogProductFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { FormDialog } from '../../ui/dialogs.js';
import { NumberField, PriceField } from '../../ui/number-field.js';
import { amountsOf, asInput, nameWithoutVariant, type Amounts } from './product-form.js';
import { useTexts } from './texts.js';

interface ProductDialogProps {
  product?: CatalogProductFragment;
  onClose: () => void;
}

interface AmountProps {
  value: number | null;
  onChange: (value: number | null) => void;
}

const MAX_STOCK = 999_999_999;

function localTimeOf(time: string | null | undefined): string {
  return time ? DateTime.fromISO(time).toFormat("yyyy-MM-dd'T'HH:mm") : '';
}

export function ProductDialog({ product, onClose }: ProductDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const create = useChange(CatalogCreateDocument, {
    isForm: true,
    done: t.saved,
    refetch: [CatalogProductsDocument],
  });
  const update = useChange(CatalogUpdateDocument, { isForm: true, done: t.saved });
  const change = product ? update : create;
  const [opened] = useState(product);
  const [name, setName] = useInputState(product ? nameWithoutVariant(product) : '');
  const [variant, setVariant] = useInputState(product?.variant ?? '');
  const [amounts, setAmounts] = useState(amountsOf(product));
  const [saleEnd, setSaleEnd] = useInputState(localTimeOf(product?.saleEndsAt));
  const hasSale = amounts.salePrice !== null;
  const [photoUrl, setPhotoUrl] = useInputState(product?.photoUrl ?? '');
  const [link, setLink] = useInputState(product?.link ?? '');
  const [code, setCode] = useInputState(product?.code ?? '');
  const [category, setCategory] = useInputState(product?.category ?? '');
  const [description, setDescription] = useInputState(product?.description ?? '');
  const [isAvailable, setAvailable] = useInputState(product?.isListed ?? true);
  const [isSaleTooHigh, setSaleTooHigh] = useState(false);

  const amountField = (field: keyof Amounts): AmountProps => ({
    value: amounts[field],
    onChange: (value) => {
      setAmounts((others) => ({ ...others, [field]: value }));
      setSaleTooHigh(false);
    },
  });

  async function submit(): Promise<void> {
    const { price, salePrice, stock } = amounts;
    if (price === null) return;
    if (salePrice !== null && salePrice >= price) return setSaleTooHigh(true);
    const priceCentavos = salePrice ?? price;
    const regularPriceCentavos = hasSale ? price : null;
    const isSameEnd = saleEnd === localTimeOf(opened?.saleEndsAt);
    const end = isSameEnd ? opened?.saleEndsAt : saleEnd && new Date(saleEnd).toISOString();
    const sale = { priceCentavos, regularPriceCentavos, saleEndsAt: (hasSale && end) || null };
    const input = {
      name,
      stock,
      ...sale,
      isAvailable,
      variant: variant.trim() || null,
      code: code.trim() || null,
      category: category.trim() || null,
      description: description.trim() || null,
      photoUrl: photoUrl.trim() || null,
      link: link.trim() || null,
    };
    const before = opened && asInput(opened);
    const changed = before && changedFields<typeof input>(before, input);
    // Sent alone after its sale has ended, a sale price would become the price for good.
    const isSaleChanged = changed && Object.keys(sale).some((field) => field in changed);
    const changes = { ...changed, ...(isSaleChanged && sale) };
    const saved = await (before
      ? update.run(
          { id: before.id, input: changes },
          {
            opened: before,
            changes,
            async latest(read) {
              const stored = await read(CatalogStoredProductDocument, { id: before.id });
              return stored.product && asInput(stored.product);
            },
          },
        )
      : create.run({ input }));
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={product ? t.editProduct : t.newProduct}
      size="lg"
      change={change}
      fields={[
        'name',
        'variant',
        'code',
        'category',
        'description',
        'photoUrl',
        'link',
        'saleEndsAt',
      ]}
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
      <TextInput
        label={t.variant}
        description={t.variantHint}
        placeholder={t.variantExample}
        value={variant}
        onChange={setVariant}
        error={change.errorAt('variant')}
      />
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <PriceField
          label={t.price}
          required
          placeholder={t.priceExample}
          {...amountField('price')}
        />
        <PriceField
          label={t.salePrice}
          error={isSaleTooHigh && t.saleTooHigh}
          {...amountField('salePrice')}
        />
        <NumberField
          label={t.stock}
          decimals={0}
          max={MAX_STOCK}
          placeholder={t.notCounted}
          {...amountField('stock')}
        />
      </SimpleGrid>
      {hasSale && (
        <TextInput
          type="datetime-local"
          label={t.saleEnd}
          description={t.saleEndHint}
          value={saleEnd}
          onChange={setSaleEnd}
          error={change.errorAt('saleEndsAt')}
        />
      )}
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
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
        minRows={2}
        maxRows={10}
        value={description}
        onChange={setDescription}
        error={change.errorAt('description')}
      />
      <TextInput
        label={t.photoUrl}
        description={t.photoHint}
        inputMode="url"
        placeholder="https://"
        value={photoUrl}
        onChange={setPhotoUrl}
        error={change.errorAt('photoUrl')}
      />
      <TextInput
        label={t.link}
        inputMode="url"
        placeholder="https://"
        value={link}
        onChange={setLink}
        error={change.errorAt('link')}
      />
      <Switch
        label={t.listed}
        description={t.listedHint}
        checked={isAvailable}
        onChange={setAvailable}
      />
    </FormDialog>
  );
}
