import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { connectToOutlook } from '../../addin/outlook/connect.ts';

// A stand-in for the faults that the real office.js cannot be made to show. The browser tests run the real one.
let handlers: Record<string, (event?: unknown) => void>;
let context: Record<string, object>;

const succeed = (value) => (done) => done({ status: 'succeeded', value });
const item = (itemId, extras = {}) => ({ itemId, getAsFileAsync: succeed('R3L8/w=='), ...extras });

function select(next, { announced = true } = {}) {
  context.mailbox.item = next;
  if (announced) handlers.itemChanged();
}

async function selectionOn(first) {
  context.mailbox.item = first;
  return (await connectToOutlook()).selection;
}

beforeEach(() => {
  vi.useFakeTimers();
  handlers = {};
  context = {
    requirements: { isSetSupported: () => true },
    mailbox: {
      userProfile: { emailAddress: 'Anna@Firma.example' },
      addHandlerAsync(type, handler, done) {
        handlers[type] = handler;
        succeed()(done);
      },
    },
  };
  vi.stubGlobal('Office', {
    context,
    onReady: async () => ({ host: 'Outlook' }),
    HostType: { Outlook: 'Outlook' },
    AsyncResultStatus: { Succeeded: 'succeeded' },
    EventType: { ItemChanged: 'itemChanged', OfficeThemeChanged: 'themeChanged' },
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function codeAfterWaiting(work) {
  const code = work.catch((error) => error.code);
  await vi.runAllTimersAsync();
  return code;
}

describe('reading the selected mail', () => {
  it('gives its bytes unchanged, with the person’s mailbox', async () => {
    const selection = await selectionOn(item('a'));
    expect(await selection.current().read()).toEqual({
      mailbox: 'anna@firma.example',
      bytes: new Uint8Array([0x47, 0x72, 0xfc, 0xff]),
    });
  });

  it.each([
    [{ owner: 'chef@firma.example', targetMailbox: 'eingang@firma.example' }, 'eingang@firma.example'],
    [{ owner: 'chef@firma.example' }, 'chef@firma.example'],
  ])('names the shared mailbox of %o', async (properties, mailbox) => {
    const selection = await selectionOn(item('a', { getSharedPropertiesAsync: succeed(properties) }));
    expect(await selection.current().read()).toMatchObject({ mailbox });
  });

  it.each([
    ['the shared properties never come', { getSharedPropertiesAsync: () => {} }, 'outlook_failed'],
    ['the file never comes', { getAsFileAsync: () => {} }, 'outlook_failed'],
    [
      'the call fails',
      { getAsFileAsync: (done) => done({ status: 'failed', error: { code: 5001 } }) },
      'outlook_failed',
    ],
    ['the client lacks the call', { getAsFileAsync: undefined }, 'outlook_too_old'],
  ])('ends with a named error when %s', async (_title, extras, code) => {
    const selection = await selectionOn(item('a', extras));
    expect(await codeAfterWaiting(selection.current().read())).toBe(code);
  });

  it('discards the answer if the selection left and came back meanwhile', async () => {
    const selection = await selectionOn(
      item('a', { getAsFileAsync: (done) => setTimeout(() => succeed('')(done), 10) }),
    );
    const reading = selection.current().read();
    select(item('b'));
    select(item('a'));
    expect(await codeAfterWaiting(reading)).toBe('selection_changed');
  });
});

describe('the selection', () => {
  it.each([null, undefined])('is empty when the item is %s', async (nothing) => {
    const selection = await selectionOn(item('a'));
    select(nothing);
    expect(selection.current()).toBeNull();
  });

  it('refuses a decision and catches up when Outlook omits its event', async () => {
    const selection = await selectionOn(item('a'));
    const first = selection.current();
    const listener = vi.fn();
    selection.subscribe(listener);
    select(item('b'), { announced: false });
    expect(first.assertSelected).toThrow('selection_changed');
    expect(listener).toHaveBeenCalledOnce();
    expect(selection.current().key).not.toBe(first.key);
  });
});

describe('connecting', () => {
  it.each([
    ['office.js did not load', () => vi.stubGlobal('Office', undefined)],
    ['office.js never becomes ready', () => Object.assign(Office, { onReady: () => new Promise(() => {}) })],
    ['the page is open outside Outlook', () => Object.assign(Office, { onReady: async () => ({ host: null }) })],
  ])('says that Outlook is missing when %s', async (_title, arrange) => {
    arrange();
    expect(await codeAfterWaiting(connectToOutlook())).toBe('outlook_missing');
  });

  it('follows Outlook’s theme by its background colour', async () => {
    context.officeTheme = { bodyBackgroundColor: '#212121' };
    const darkness = [];
    (await connectToOutlook()).followTheme((dark) => darkness.push(dark));
    handlers.themeChanged({ officeTheme: { bodyBackgroundColor: '#FAF9F8' } });
    expect(darkness).toEqual([true, false]);
  });
});
