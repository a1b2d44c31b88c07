import { Badge, Menu, Text } from '@mantine/core';
import { Eye, EyeOff, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  CatalogDeleteDocument,
  CatalogProductsDocument,
  CatalogUpdateDocument,
  type CatalogProductFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useFormats } from '../../i18n/formats.js';
import { ConfirmDialog } from '../../ui/confirm-dialog.js';
import { dotted, RowButton } from '../../ui/row-parts.js';
import { Row, RowMenu } from '../../ui/rows.js';
import { ProductDialog } from './product-dialog.js';
import { useTexts } from './texts.js';

export function ProductRow({ product }: { product: CatalogProductFragment }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const formats = useFormats();
  const update = useChange(CatalogUpdateDocument);
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { id, name, code, category, description, priceCentavos, isAvailable } = product;

  return (
    <>
      <Row
        title={<RowButton onClick={() => setDialog('edit')}>{name}</RowButton>}
        badges={!isAvailable && <Badge color="orange">{t.unavailable}</Badge>}
        description={dotted(code, category, description)}
        aside={
          <>
            <Text style={{ fontVariantNumeric: 'tabular-nums' }}>
              {formats.reais(priceCentavos)}
            </Text>
            <RowMenu about={name}>
              <Menu.Item leftSection={<Pencil />} onClick={() => setDialog('edit')}>
                {common.edit}
              </Menu.Item>
              <Menu.Item
                leftSection={isAvailable ? <EyeOff /> : <Eye />}
                onClick={() => void update.run({ id, input: { isAvailable: !isAvailable } })}
              >
                {isAvailable ? t.markUnavailable : t.markAvailable}
              </Menu.Item>
              <Menu.Item color="red" leftSection={<Trash2 />} onClick={() => setDialog('delete')}>
                {common.delete}
              </Menu.Item>
            </RowMenu>
          </>
        }
      />
      {dialog === 'edit' && <ProductDialog product={product} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t.deleteTitle}
          submitLabel={common.delete}
          mutation={CatalogDeleteDocument}
          variables={{ id }}
          refetch={[CatalogProductsDocument]}
          done={t.deleted}
          onClose={close}
        >
          {t.deleteQuestion(name)}
        </ConfirmDialog>
      )}
    </>
  );
}
