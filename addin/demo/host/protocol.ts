/** Outlook's id for `getAsFileAsync` is not public, so the simulated host and its shim agree on one of their own. */
export const GET_AS_FILE = 9001;
export const GET_SHARED_PROPERTIES = 108;

export type MethodReply = { error: false; data: unknown } | { error: true; errorCode: number };
