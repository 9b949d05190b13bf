import { GET_AS_FILE, type MethodReply } from '../host/protocol.ts';

interface EndPoint {
  invoke(name: string, callback: (errorCode: number, reply: MethodReply) => void, data: object): void;
}

declare const OSF: { _OfficeAppFactory: { getClientEndPoint(): EndPoint } };

/** The npm package omits MicrosoftAjax and would fetch it from the internet. This is the little of it that is used. */
function provideMicrosoftAjax(): void {
  const ignore = (): null => null;
  const registerNamespace = (name: string): void => {
    if (!(name in window)) Object.assign(window, { [name]: {} });
  };
  Object.assign(Function, { registerNamespace, _validateParams: ignore });
  Object.assign(Function.prototype, { registerClass: ignore });
  Object.assign(window, {
    Type: Function,
    Sys: {
      StringBuilder: ignore,
      Debug: { trace: ignore },
      Serialization: { JavaScriptSerializer: { serialize: JSON.stringify, deserialize: JSON.parse } },
    },
  });
}

/** office.js asks whether to trust any host but Microsoft's, and remembers a yes. Here the host is this very origin. */
function trustOwnOrigin(): void {
  localStorage.setItem(`OfficeJSTrustKeyV2_http_${location.hostname}`, JSON.stringify({ Result: 1 }));
}

function getAsFileAsync(callback: (result: object) => void): void {
  const { Succeeded, Failed } = Office.AsyncResultStatus;
  OSF._OfficeAppFactory
    .getClientEndPoint()
    .invoke(
      'ExecuteMethod',
      (errorCode, reply) =>
        callback(
          errorCode || reply.error ? { status: Failed, error: reply } : { status: Succeeded, value: reply.data },
        ),
      { MethodData: { DispatchId: GET_AS_FILE } },
    );
}

/** The npm build predates `getAsFileAsync`. It makes a new item on each selection, so each needs the shim again. */
function provideGetAsFile(): void {
  const mailbox = Office.context.mailbox as Office.Mailbox & { initialize(data: unknown): void };
  const { initialize } = mailbox;
  const extendItem = (): unknown => mailbox.item && Object.assign(mailbox.item, { getAsFileAsync });
  mailbox.initialize = (data) => {
    initialize(data);
    extendItem();
  };
  extendItem();
}

/** Loads the unmodified office.js of the npm package, with what it lacks to run in the simulated host. */
export async function loadOffice(): Promise<void> {
  provideMicrosoftAjax();
  trustOwnOrigin();
  await new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement('script'), { src: '/office-js/office.js', onload, onerror }),
    );
  });
  Office.onReady(({ host }) => host && provideGetAsFile());
}
