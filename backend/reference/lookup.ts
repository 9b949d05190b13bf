import type { Invoice, Item, Order, Partner } from './records.ts';

export interface RecordQuery {
  /** Matched against whole record keys. */
  keys: string[];
  /** Matched against the short forms too. */
  shortKeys: string[];
}

export interface RecordSet {
  orders: Order[];
  /** Those with a matching number, and the incoming ones of the orders found, approved drafts included. */
  invoices: Invoice[];
  items: Item[];
}

export type DirectoryEntry = Pick<Partner, 'id' | 'name' | 'emails' | 'domains'>;

/** How zone 4 reads reference data: from the store, or from files in `schleuse check`. */
export interface ReferenceLookup {
  /** The partners that list this address or its domain. */
  partnersOfSender(address: string): Promise<Partner[]>;
  partner(id: string): Promise<Partner | undefined>;
  /** Every partner. Needed only for an unknown sender or an edited reply. */
  directory(): Promise<DirectoryEntry[]>;
  records(query: RecordQuery): Promise<RecordSet>;
  /** Some purchase order numbers, which show what one looks like. */
  purchaseOrderSamples(): Promise<string[]>;
}

/** Enough to cover the few number series that a company runs at one time. */
export const ORDER_SAMPLE_COUNT = 50;
