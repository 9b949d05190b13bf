import type { DataClass } from '../../shared/action-package.ts';
import type { Language } from '../../shared/primitives.ts';

declare const confirmed: unique symbol;

/** Looked up in the reference data, under one partner. Only `confirm.ts` makes one, so mail text never is one. */
export type Confirmed<T> = T & { readonly [confirmed]: true };

/** The receiving company. */
export interface Company {
  name: string;
  domains: string[];
  ibans: string[];
  /** Of the items' prices. */
  currency: string;
}

export type TrustedDetail = 'account' | 'phone' | 'sender' | 'address';

export interface Partner {
  id: string;
  kind: 'supplier' | 'customer';
  name: string;
  /** The first takes replies. */
  emails: string[];
  domains: string[];
  ibans: string[];
  phone: string;
  street: string;
  postcode: string;
  city: string;
  country: string;
  vatId: string;
  language: Language;
  /** When each detail last changed. One that stands as first imported has no entry. */
  changedAt: Partial<Record<TrustedDetail, string>>;
}

export type ConfirmedPartner = Confirmed<
  Omit<Partner, 'id' | 'emails' | 'ibans'> & {
    id: Confirmed<string>;
    emails: Confirmed<string>[];
    ibans: Confirmed<string>[];
  }
>;

export interface Order {
  id: string;
  kind: 'purchase' | 'sales';
  partnerId: string;
  status: 'open' | 'shipped' | 'delivered' | 'cancelled';
  total: number;
  currency: string;
  deliveryDate: string | null;
  tracking: string;
}

export interface Invoice {
  /** The invoice number. */
  id: string;
  kind: 'incoming' | 'outgoing';
  partnerId: string;
  orderId: string | null;
  /** Negative for a credit note. */
  total: number;
  currency: string;
  document: { name: string; sha256: string; dataClass: DataClass } | null;
}

export interface Item {
  /** The SKU. */
  id: string;
  name: string;
  price: number;
}

export interface ReferenceData {
  partners: Partner[];
  orders: Order[];
  invoices: Invoice[];
  items: Item[];
}

/** What may be told of each field, and to whom. A field that is not listed never leaves. */
export const FIELD_CLASSES = {
  company: { name: 'public' },
  order: { id: 'partner', status: 'partner', deliveryDate: 'partner', tracking: 'partner', total: 'partner' },
  invoice: { id: 'partner', total: 'partner' },
  partner: { name: 'partner', id: 'internal', ibans: 'confidential' },
} as const satisfies Record<string, Record<string, DataClass>>;
