import type { Partner, TrustedDetail } from './records.ts';

/** Long enough for the real partner to notice that someone changed their details. */
const SETTLING_DAYS = 30;
const DAY_MS = 86_400_000;

export function isSettled(partner: Pick<Partner, 'changedAt'>, detail: TrustedDetail, now: Date): boolean {
  const changedAt = partner.changedAt[detail];
  return changedAt === undefined || now.getTime() - Date.parse(changedAt) >= SETTLING_DAYS * DAY_MS;
}
