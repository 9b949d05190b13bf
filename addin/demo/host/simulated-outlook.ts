import { GET_AS_FILE, GET_SHARED_PROPERTIES, type MethodReply } from './protocol.ts';

const CONVERSATION_ID = 'schleuse-demo';
const CONTROL_ID = 'task-pane';
const ITEM_CHANGED = 'olkItemSelectedChanged';
const OUTLOOK_WEB = 64;
const GENERIC_FAILURE: MethodReply = { error: true, errorCode: 9020 };
const MESSAGE_TYPE = { request: 0, response: 1 };
const RESPONSE_TYPE = { reply: 0, event: 1 };

export interface HostedMail {
  id: string;
  subject: string;
  file: Blob;
}

interface OfficeRequest {
  _messageType: number;
  _actionName: string;
  _correlationId: number;
  _data?: { MethodData?: { DispatchId: number } };
}

export interface SimulatedOutlook {
  select(mail: HostedMail | undefined): void;
  close(): void;
}

interface HostOptions {
  frame: HTMLIFrameElement;
  mailbox: string;
  locale: string;
}

/** What office.js reads from its frame's name to find the host. */
export function frameName(locale: string): string {
  return JSON.stringify({
    baseFrameName: CONTROL_ID,
    hostInfo: `Outlook$Web$16.01$${locale}$$$disableLogging`,
    xdmInfo: `${CONVERSATION_ID}|${CONTROL_ID}|${location.origin}`,
    serializerVersion: 1,
  });
}

function appContext(locale: string): object {
  return {
    _id: CONTROL_ID,
    _appName: OUTLOOK_WEB,
    _appVersion: '16.01',
    _appUILocale: locale,
    _dataLocale: locale,
    _docUrl: '',
    _clientMode: 1,
    _settings: {},
    _reason: 'inserted',
    _requirementMatrix: JSON.stringify({ Mailbox: '1.14' }),
  };
}

function itemData(mail: HostedMail | undefined): object {
  const user = { permissionLevel: 1, userEmailAddress: 'person@demo.example', hostVersion: '16.01' };
  if (!mail) return { ...user, itemType: 6 };
  return { ...user, itemType: 1, itemClass: 'IPM.Note', id: mail.id, subject: mail.subject, isFromSharedFolder: true };
}

function toBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * Answers the real office.js in `frame` as Outlook on the web would, for one shared mailbox. The replies satisfy the
 * library; they are not recordings of Outlook.
 */
export function simulateOutlook({ frame, mailbox, locale }: HostOptions): SimulatedOutlook {
  let selected: HostedMail | undefined;
  let announced: HostedMail | undefined;
  let subscribed = false;

  function post(actionName: string, correlationId: number, responseType: number, data: unknown): void {
    const message = {
      _messageType: MESSAGE_TYPE.response,
      _actionName: actionName,
      _conversationId: CONVERSATION_ID,
      _correlationId: correlationId,
      _errorCode: 0,
      _responseType: responseType,
      _data: data,
    };
    frame.contentWindow?.postMessage(JSON.stringify(message), location.origin);
  }

  function announce(): void {
    if (!subscribed || announced === selected) return;
    announced = selected;
    post(ITEM_CHANGED, 0, RESPONSE_TYPE.event, itemData(selected));
  }

  async function execute(dispatchId: number | undefined): Promise<MethodReply> {
    if (dispatchId === GET_AS_FILE && selected) return { error: false, data: await toBase64(selected.file) };
    if (dispatchId !== GET_SHARED_PROPERTIES) return GENERIC_FAILURE;
    return { error: false, data: { owner: mailbox, targetMailbox: mailbox, delegatePermissions: 1 } };
  }

  async function answer({ _actionName, _data }: OfficeRequest): Promise<unknown> {
    switch (_actionName) {
      case 'ContextActivationManager_getAppContextAsync':
        return appContext(locale);
      case 'GetInitialData':
        subscribed = false;
        announced = selected;
        return itemData(selected);
      case 'ExecuteMethod':
        return execute(_data?.MethodData?.DispatchId).catch(() => GENERIC_FAILURE);
      default:
        return {};
    }
  }

  async function receive({ source, origin, data }: MessageEvent): Promise<void> {
    if (source !== frame.contentWindow || origin !== location.origin || typeof data !== 'string') return;
    const request: OfficeRequest = JSON.parse(data);
    if (request._messageType !== MESSAGE_TYPE.request) return;
    post(request._actionName, request._correlationId, RESPONSE_TYPE.reply, await answer(request));
    // The selection may have moved while the pane was starting.
    subscribed ||= request._actionName === ITEM_CHANGED;
    announce();
  }

  addEventListener('message', receive);
  return {
    select(mail) {
      selected = mail;
      announce();
    },
    close: () => removeEventListener('message', receive),
  };
}
