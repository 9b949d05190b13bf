import { Link } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { Finding } from '../../shared/extraction.ts';
import type { Passage } from '../../shared/primitives.ts';
import { FINDINGS } from '../locales/findings.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { Notice } from './notice.tsx';

/** The first finding of each code: the sentence is the same however often a mail gives cause for it. */
export function oneOfEachCode(findings: Finding[]): Finding[] {
  const codes = [...new Set(findings.map(({ code }) => code))];
  return codes.flatMap((code) => findings.find((finding) => finding.code === code) ?? []);
}

interface WarningsProps {
  warnings: Finding[];
  /** Stands beside the warning that the analysers disagree. */
  otherReading: ReactNode;
  onShow(passage: Passage): void;
  onShowWithheld(): void;
}

export function Warnings({ warnings, otherReading, onShow, onShowWithheld }: WarningsProps): ReactElement | null {
  const translate = useTranslate();
  if (warnings.length === 0) return null;
  const isCritical = warnings.some(({ severity }) => severity === 'critical');
  return (
    <Notice tone={isCritical ? 'danger' : 'warning'} title={translate(PANE.warning)}>
      {oneOfEachCode(warnings).map(({ code, passage }) => (
        <div key={code}>
          <p>
            {translate(FINDINGS[code])}
            {passage && (
              <Link inline onClick={() => onShow(passage)}>
                {translate(PANE.showPassage)}
              </Link>
            )}
          </p>
          {code === 'analysers_disagree' && otherReading}
        </div>
      ))}
      {warnings.some(({ withheldId }) => withheldId) && (
        <Link inline onClick={onShowWithheld}>
          {translate(PANE.showWithheld)}
        </Link>
      )}
    </Notice>
  );
}
