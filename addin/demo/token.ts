/** In the fragment, which a browser sends to no server and writes into no Referer. */
export function tokenInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('token');
}
