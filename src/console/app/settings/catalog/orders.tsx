import { Anchor, Group, Stack, Text } from '@mantine/core';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useList } from '../../api/use-list.js';
import { useContactName } from '../../chatcenter/contact-name.js';
import { CatalogOrdersDocument, type CatalogOrderFragment } from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { dotted } from '../../ui/row-parts.js';
import { Row, Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { useTexts } from './texts.js';

function OrderRow({ order }: { order: CatalogOrderFragment }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const nameOf = useContactName();
  const { number, contact, createdAt, totalCentavos, lines, notes, conversation } = order;
  return (
    <Row
      title={t.order(number)}
      description={dotted(contact && nameOf(contact), formats.dateTime(createdAt))}
      aside={<Text fw={600}>{formats.reais(totalCentavos)}</Text>}
    >
      <Stack gap={4}>
        {lines.map(({ productId, quantity, name, unitPriceCentavos }) => (
          <Group key={productId} wrap="nowrap" align="baseline">
            <Text flex={1} miw={0}>
              {quantity} × {name}
            </Text>
            <Text c="dimmed">{formats.reais(quantity * unitPriceCentavos)}</Text>
          </Group>
        ))}
        {notes && (
          <Text c="dimmed" style={{ whiteSpace: 'pre-wrap' }}>
            {t.notes} {notes}
          </Text>
        )}
        {conversation && (
          <Anchor component={Link} to={`/chatcenter/${conversation.id}`} w="fit-content" mt={4}>
            {t.openConversation}
          </Anchor>
        )}
      </Stack>
    </Row>
  );
}

export function Orders(): ReactNode {
  const t = useTexts();
  const list = useList(CatalogOrdersDocument, {});
  return (
    <>
      <Loaded query={list}>
        {(orders) =>
          orders.length === 0 ? (
            <Empty icon={ReceiptText} title={t.noOrders} description={t.noOrdersHint} />
          ) : (
            <Rows label={t.orders}>
              {orders.map((order) => (
                <OrderRow key={order.id} order={order} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </>
  );
}
