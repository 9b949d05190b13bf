import type { Extraction, Finding, Part } from '../../../shared/extraction.ts';
import type { Reason } from '../../../shared/reasons.ts';
import type { Mail } from './inputs.ts';

const UNREADABLE: readonly Part['status'][] = ['encrypted', 'corrupt', 'unsupported', 'too_large'];

function reasonsFromFindings(extraction: Extraction, found: Finding['code'], code: Reason['code']): Reason[] {
  const findings = extraction.findings.filter((finding) => finding.code === found && finding.severity === 'critical');
  const passages = findings.flatMap(({ passage }) => passage ?? []);
  return findings.length === 0 ? [] : [{ code, ...(passages.length > 0 && { passages }) }];
}

/** What stops a mail whatever it asks for. */
export function dangerReasons({ original, extraction, proposal }: Mail): Reason[] {
  const blocked = extraction.parts.filter(({ status }) => status === 'blocked');
  const reasons: Reason[] = [
    ...blocked.map(({ name }): Reason => ({ code: 'active_content', value: name })),
    ...(blocked.length === 0 ? reasonsFromFindings(extraction, 'active_content', 'active_content') : []),
    ...reasonsFromFindings(extraction, 'injection_suspected', 'injection_suspected'),
  ];
  if (original.malware === 'infected') reasons.push({ code: 'malware' });
  else if (original.malware === 'scan_failed' || proposal.failed) reasons.push({ code: 'check_failed' });
  else if (extraction.status === 'blocked') reasons.push({ code: 'active_content' });
  else if (extraction.status !== 'extracted') reasons.push({ code: 'unreadable_attachment' });
  return reasons;
}

/** An attachment matters where a value is missing, or where it could hold part of the request. A video cannot. */
export function attachmentReasons(options: {
  extraction: Extraction;
  needsAttachments: boolean;
  isIncomplete: boolean;
}): Reason[] {
  const { extraction, needsAttachments, isIncomplete } = options;
  const unreadable = extraction.parts.filter(
    ({ status, incidental, mediaType }) =>
      UNREADABLE.includes(status) &&
      !incidental &&
      (isIncomplete || (needsAttachments && !/^(?:audio|video)\//.test(mediaType))),
  );
  return [
    ...unreadable.map(({ name }): Reason => ({ code: 'unreadable_attachment', value: name })),
    ...reasonsFromFindings(extraction, 'e_invoice_mismatch', 'conflicting_sources'),
  ];
}

export function scanFindings({ original, extraction }: Mail): Finding[] {
  if (original.malware === 'infected') return [{ code: 'malware', channel: 'message', severity: 'critical' }];
  const isUnscanned = original.malware === 'not_scanned' && extraction.parts.length > 0;
  return isUnscanned ? [{ code: 'not_scanned', channel: 'message', severity: 'info' }] : [];
}
