import { callOffice } from './call-office.ts';
import { OutlookError } from './outlook-error.ts';

/** Outlook fetches the whole mail with its attachments before it answers. */
const READ_LIMIT_MILLISECONDS = 60_000;

/** One stay of the selection on one mail. Selecting the mail again later makes a new one. */
export interface SelectedMail {
  key: number;
  read(): Promise<{ mailbox: string; bytes: Uint8Array<ArrayBuffer> }>;
  /** Throws once another mail is selected. */
  assertSelected(): void;
}

export interface Selection {
  current(): SelectedMail | null;
  subscribe(listener: () => void): () => void;
}

async function mailboxOf(item: Office.MessageRead): Promise<string> {
  // The function exists only on items in a shared mailbox or folder.
  if (!item.getSharedPropertiesAsync) return Office.context.mailbox.userProfile.emailAddress;
  const shared = await callOffice<Office.SharedProperties>((done) => item.getSharedPropertiesAsync(done));
  return shared.targetMailbox || shared.owner;
}

async function bytesOf(item: Office.MessageRead): Promise<Uint8Array<ArrayBuffer>> {
  if (!Office.context.requirements.isSetSupported('Mailbox', '1.14') || !item.getAsFileAsync) {
    throw new OutlookError('outlook_too_old');
  }
  const binary = atob(await callOffice<string>((done) => item.getAsFileAsync(done), READ_LIMIT_MILLISECONDS));
  // Uint8Array.from would call back once a byte, which takes seconds on a large mail.
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export async function followSelection(): Promise<Selection> {
  const { mailbox } = Office.context;
  const listeners = new Set<() => void>();
  let changes = 0;
  let selected: SelectedMail | null = null;

  function select(): void {
    const item: Office.MessageRead | null | undefined = mailbox.item;
    const key = ++changes;
    selected = item?.itemId ? describe(item, key) : null;
    for (const listener of listeners) listener();
  }

  function describe(item: Office.MessageRead, key: number): SelectedMail {
    const { itemId } = item;
    // A call on an item names no item: Outlook answers for whichever mail is selected by then.
    function assertSelected(): void {
      if (key === changes && mailbox.item?.itemId === itemId) return;
      // Outlook sometimes omits the event.
      if (key === changes) select();
      throw new OutlookError('selection_changed');
    }
    return {
      key,
      assertSelected,
      async read() {
        assertSelected();
        const [address, bytes] = await Promise.all([mailboxOf(item), bytesOf(item)]);
        assertSelected();
        return { mailbox: address.toLowerCase(), bytes };
      },
    };
  }

  await callOffice<void>((done) => mailbox.addHandlerAsync(Office.EventType.ItemChanged, select, done));
  select();
  return {
    current: () => selected,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
