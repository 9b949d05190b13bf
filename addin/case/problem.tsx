import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { SchleuseError } from '../../shared/errors.ts';
import { BackendUnreachable } from '../api/client.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { PROBLEMS, type ProblemCode } from '../locales/problems.ts';
import { OutlookError } from '../outlook/outlook-error.ts';
import { Notice } from './notice.tsx';

export function problemOf(error: unknown): ProblemCode {
  if (error instanceof BackendUnreachable) return 'backend_unreachable';
  const isCoded = error instanceof SchleuseError || error instanceof OutlookError;
  // A newer backend may know codes that this pane does not.
  return isCoded && error.code in PROBLEMS ? error.code : 'internal_error';
}

export function Problem({ code, onRetry }: { code: ProblemCode; onRetry?: () => void }): ReactElement {
  const translate = useTranslate();
  return (
    <Notice tone="warning" title={translate(PROBLEMS[code])}>
      {onRetry && <Button onClick={onRetry}>{translate(PANE.retry)}</Button>}
    </Notice>
  );
}
