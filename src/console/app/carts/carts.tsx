import { Anchor, Group, Select, Text } from '@mantine/core';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useList } from '../api/use-list.js';
import { useContactName } from '../chatcenter/contact-name.js';
import { useNow } from '../chatcenter/use-now.js';
import { CartsDocument, type CartsQuery } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { dotted } from '../ui/row-parts.js';
import { Row, Rows } from '../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { useKeptState } from '../ui/use-kept-state.js';
import { CartLines } from './cart-lines.js';
import { useCartTexts } from './texts.js';

const IDLE_MINUTES = [0, 60, 24 * 60, 7 * 24 * 60];

function CartRow({
  cart,
  now,
}: {
  cart: CartsQuery['list']['nodes'][number];
  now: number;
}): ReactNode {
  const t = useCartTexts();
  const formats = useFormats();
  const nameOf = useContactName();
  const { id, followUpAt } = cart.conversation;
  return (
    <Row
      title={nameOf(cart.contact)}
      description={dotted(
        t.idleFor(formats.duration(now - Date.parse(cart.editedAt))),
        followUpAt && t.followUpAt(formats.dateTime(followUpAt)),
      )}
      aside={
        <Anchor component={Link} to={`/chatcenter/${id}`}>
          {t.openConversation}
        </Anchor>
      }
    >
      <CartLines cart={cart} />
    </Row>
  );
}

export function Carts(): ReactNode {
  const t = useCartTexts();
  const formats = useFormats();
  const now = useNow();
  const [idleMinutes, setIdleMinutes] = useKeptState('carts.idle', 0);
  const list = useList(CartsDocument, { filter: { idleMinutes } });
  const choices = IDLE_MINUTES.map((minutes) => ({
    value: String(minutes),
    label: minutes === 0 ? t.anyTime : t.idleAtLeast(formats.duration(minutes * 60_000)),
  }));
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">{t.about}</Text>
        <Select
          aria-label={t.idle}
          w={{ base: '100%', xs: 'auto' }}
          data={choices}
          value={String(idleMinutes)}
          allowDeselect={false}
          onChange={(value) => setIdleMinutes(Number(value))}
        />
      </Group>
      <Loaded query={list}>
        {(carts) =>
          carts.length === 0 ? (
            <Empty icon={ShoppingCart} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.carts}>
              {carts.map((cart) => (
                <CartRow key={cart.conversation.id} cart={cart} now={now} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </>
  );
}
