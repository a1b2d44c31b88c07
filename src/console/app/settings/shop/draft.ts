/** The shop's settings as they are typed. */
import type { ShopSettingsInput, ShownShopSettingsFragment } from '../../generated/graphql.js';

export interface RangeDraft {
  fromCep: string;
  toCep: string;
  price: number | null;
}
export type TextName = 'pickup' | 'key' | 'name' | 'city' | 'template';
export type NumberName = 'flat' | 'freeFrom' | 'minutes';
export type Draft = Record<TextName, string> &
  Record<NumberName, number | null> & { ranges: RangeDraft[] };

export function draftOf(saved: ShownShopSettingsFragment): Draft {
  return {
    flat: saved.flatFreightCentavos,
    freeFrom: saved.freeFreightFromCentavos,
    ranges: saved.freightRanges.map(({ fromCep, toCep, priceCentavos }) => ({
      fromCep,
      toCep,
      price: priceCentavos,
    })),
    pickup: saved.pickupAddress ?? '',
    key: saved.pix?.key ?? '',
    name: saved.pix?.name ?? '',
    city: saved.pix?.city ?? '',
    minutes: saved.minutesToPay,
    template: saved.noticeTemplate ?? '',
  };
}

export function inputOf(draft: Draft): ShopSettingsInput {
  const { key, name, city } = draft;
  return {
    flatFreightCentavos: draft.flat,
    freeFreightFromCentavos: draft.freeFrom,
    freightRanges: draft.ranges.map(({ price, ...ceps }) => ({
      ...ceps,
      priceCentavos: price ?? 0,
    })),
    pickupAddress: draft.pickup.trim() || null,
    pix: key.trim() ? { key, name, city } : null,
    minutesToPay: draft.minutes,
    noticeTemplate: draft.template.trim() || null,
  };
}
