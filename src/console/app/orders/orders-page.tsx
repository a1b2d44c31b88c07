import { Group, NativeSelect } from '@mantine/core';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../api/use-list.js';
import { OrderListDocument, type OrderStatus } from '../generated/graphql.js';
import { SearchBox, useSearchFor } from '../settings/search-box.js';
import { useAddress } from '../ui/address.js';
import { Page } from '../ui/page.js';
import { Rows } from '../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { useKeptState } from '../ui/use-kept-state.js';
import { OrderRow } from './order-row.js';
import { useStatusNames, useTexts } from './texts.js';

/** Also from "PEDIDO12", as a bank's statement has it. No order has the number 0. */
function numberIn(search: string | null): number | undefined {
  return search === null ? undefined : Number(/^\D*(\d{1,9})$/.exec(search)?.[1] ?? 0);
}

export default function OrdersPage(): ReactNode {
  const t = useTexts();
  const names = useStatusNames();
  const [address, changeAddress] = useAddress();
  const [typed, setTyped] = useKeptState('orders.search', address.get('number') ?? '');
  const statuses = Object.keys(names) as OrderStatus[];
  const status = statuses.find((each) => each === address.get('status'));
  const filter = {
    number: numberIn(useSearchFor(typed)),
    statuses: status && [status],
  };
  const list = useList(OrderListDocument, { filter });

  return (
    <Page title={t.orders} description={t.about}>
      <Group gap="xs">
        <SearchBox
          label={t.number}
          w={{ base: '100%', xs: 'auto' }}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <NativeSelect
          aria-label={t.status}
          w={{ base: '100%', xs: 'auto' }}
          data={[
            { value: '', label: t.all },
            ...statuses.map((value) => ({ value, label: names[value] })),
          ]}
          value={status ?? ''}
          onChange={(event) => changeAddress({ status: event.target.value })}
        />
      </Group>
      <Loaded query={list}>
        {(orders) =>
          orders.length === 0 ? (
            <Empty icon={ReceiptText} title={t.none} description={t.noneHint} />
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
    </Page>
  );
}
