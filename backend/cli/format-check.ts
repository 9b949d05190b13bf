import type { CheckResult, RequestResult } from '../cases/check-result.ts';
import { plain } from './terminal.ts';

const OUTCOMES: Record<RequestResult['outcome'], string> = {
  auto: 'approved by rule',
  review: 'offered for approval',
  stop: 'stopped',
  manual: 'nothing to do here; handle it by hand',
};

type Line = [label: string, text: string];

function requestLines({ caseType, partnerId, outcome, fields, reasonDetails, packages }: RequestResult): Line[] {
  return [
    ['request', `${caseType}${partnerId ? ` from ${partnerId}` : ''}: ${OUTCOMES[outcome]}`],
    ...Object.entries(fields).flatMap(([name, value]): Line[] =>
      (Array.isArray(value) ? value.map(({ quantity, sku }) => `${quantity} × ${sku}`) : [value]).map((text) => [
        '',
        `${name} = ${text}`,
      ]),
    ),
    ...reasonDetails.map(
      ({ code, field, value }): Line => ['reason', [code, field, value].filter(Boolean).join(' · ')],
    ),
    ...packages.map(
      ({ actionType, targetSystem, recipients, riskClass, hash }): Line => [
        'package',
        `${actionType} → ${[targetSystem, ...recipients].join(' ')}, risk ${riskClass}, hash ${hash.slice(0, 12)}`,
      ],
    ),
  ];
}

/** For people. Each line starts with our own label, and the mail's text cannot start one. */
export function formatCheck(result: CheckResult): string {
  const lines: Line[] = result.error
    ? [['error', `${result.error.message} (${result.error.code})`]]
    : [
        ['from', result.from ?? '—'],
        ['subject', result.subject],
        ...result.parts.map(({ name, status }): Line => ['part', `${status}: ${name}`]),
        ...result.findings.map(({ severity, code, channel }): Line => [severity, `${code} in ${channel}`]),
        ...(result.requests ?? [result]).flatMap(requestLines),
      ];
  return `${plain(result.file)}\n${lines.map(([label, text]) => `  ${label.padEnd(9)}${plain(text)}\n`).join('')}`;
}
