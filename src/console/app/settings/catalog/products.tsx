import { Button, Group, Select } from '@mantine/core';
import { Package, Plus, SearchX, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import { CatalogProductsDocument, type ProductFilter } from '../../generated/graphql.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { useKeptState } from '../../ui/use-kept-state.js';
import { SearchBox, useSearchFor } from '../search-box.js';
import { BulkRemoval } from './bulk-removal.js';
import { ImportDialog } from './import/import-dialog.js';
import { ProductDialog } from './product-dialog.js';
import { ProductRow } from './product-row.js';
import { useTexts } from './texts.js';

const SITUATIONS = {
  allProducts: {},
  selling: { isListed: true, isSoldOut: false },
  soldOut: { isSoldOut: true },
  hidden: { isListed: false },
} satisfies Record<string, ProductFilter>;
type Situation = keyof typeof SITUATIONS;

export function Products(): ReactNode {
  const t = useTexts();
  const [typed, setTyped] = useKeptState('products.search', '');
  const search = useSearchFor(typed);
  const [situation, setSituation] = useKeptState<Situation>('products.situation', 'allProducts');
  const filter = SITUATIONS[situation];
  const list = useList(CatalogProductsDocument, { search, filter });
  const [picked, setPicked] = useState<string[]>([]);
  const shownIds = list.data?.map(({ id }) => id) ?? [];
  // Nothing out of sight is deleted as part of a selection.
  const selectedIds = shownIds.filter((id) => picked.includes(id));
  const [dialog, setDialog] = useState<'create' | 'import'>();
  const close = (): void => setDialog(undefined);
  const empty =
    search || situation !== 'allProducts' ? (
      <Empty icon={SearchX} title={t.noMatch} description={t.noMatchHint} />
    ) : (
      <Empty icon={Package} title={t.none} description={t.noneHint} />
    );

  return (
    <>
      <Group gap="xs">
        <SearchBox
          label={t.search}
          flex="1 1 11rem"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Select
          aria-label={t.situation}
          data={Object.keys(SITUATIONS).map((value) => ({ value, label: t[value as Situation] }))}
          value={situation}
          w={130}
          allowDeselect={false}
          onChange={(value) => setSituation(value as Situation)}
        />
        <Group gap="xs">
          <Button variant="default" leftSection={<Upload />} onClick={() => setDialog('import')}>
            {t.importSheet}
          </Button>
          <Button leftSection={<Plus />} onClick={() => setDialog('create')}>
            {t.newProduct}
          </Button>
        </Group>
      </Group>
      {shownIds.length > 0 && (
        <BulkRemoval
          shownIds={shownIds}
          selectedIds={selectedIds}
          onSelect={setPicked}
          filter={search ? { ...filter, words: search } : filter}
        />
      )}
      <Loaded query={list}>
        {(products) =>
          products.length === 0 ? (
            empty
          ) : (
            <Rows label={t.products}>
              {products.map((product) => (
                <ProductRow
                  key={product.id}
                  product={product}
                  isSelected={selectedIds.includes(product.id)}
                  onSelect={(isSelected) =>
                    setPicked(
                      isSelected
                        ? [...selectedIds, product.id]
                        : selectedIds.filter((id) => id !== product.id),
                    )
                  }
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
      {dialog === 'create' && <ProductDialog onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </>
  );
}
