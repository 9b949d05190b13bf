import { useEffect, useRef, useState } from 'react';
import type { CaseView } from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import type { ApiClient } from '../api/client.ts';
import type { ProblemCode } from '../locales/problems.ts';
import { problemOf } from './problem.tsx';

const POLL_MILLISECONDS = 1000;
/** A held request waits for an operator, which can take hours. */
const HELD_POLL_MILLISECONDS = 15_000;

export interface LiveCase {
  view: CaseView;
  busy: boolean;
  problem: ProblemCode | undefined;
  /** The entry that the problem concerns. Its form then explains it. */
  faultyField: string | undefined;
  dismissProblem(): void;
  searchPartners: ApiClient['searchPartners'];
  /** Runs one decision at a time, and tells whether the backend took it. */
  decide(call: (api: ApiClient) => Promise<CaseView>): Promise<boolean>;
}

interface CaseOptions {
  api: ApiClient;
  initial: CaseView;
  /** Throws if the case is no longer the one that the person is looking at. */
  assertCurrent(): void;
}

export function useCase({ api, initial, assertCurrent }: CaseOptions): LiveCase {
  const [view, setView] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<{ code: ProblemCode; field?: string | undefined }>();
  const deciding = useRef(false);

  // Only a running execution is followed: a package under review must not change beneath the pointer.
  useEffect(() => {
    const running = view.requests.filter(({ state }) => state === 'approved' || state === 'executing');
    if (busy || running.length === 0) return;
    let wanted = true;
    const follow = async (): Promise<void> => {
      const outcome = await api.getCase(view.id).catch(problemOf);
      if (!wanted) return;
      const latest = typeof outcome === 'string' ? [] : outcome.requests;
      setProblem(typeof outcome === 'string' ? { code: outcome } : undefined);
      // A confirmed sender lifts the stop on the mail's own request.
      const requests = view.requests.map(
        (request) =>
          ((running.includes(request) || request.state === 'stopped') && latest.find(({ id }) => id === request.id)) ||
          request,
      );
      setView({ ...view, requests });
    };
    const timer = setTimeout(follow, running.every(({ held }) => held) ? HELD_POLL_MILLISECONDS : POLL_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [api, view, busy]);

  async function decide(call: (api: ApiClient) => Promise<CaseView>): Promise<boolean> {
    if (deciding.current) return false;
    deciding.current = true;
    setBusy(true);
    setProblem(undefined);
    try {
      assertCurrent();
      setView(await call(api));
      return true;
    } catch (error) {
      setProblem({ code: problemOf(error), field: error instanceof SchleuseError ? error.field : undefined });
      // A refusal often means that a colleague was quicker, and a lost answer may hide a success.
      setView(await api.getCase(view.id).catch(() => view));
      return false;
    } finally {
      deciding.current = false;
      setBusy(false);
    }
  }

  return {
    view,
    busy,
    problem: problem?.code,
    faultyField: problem?.field,
    decide,
    searchPartners: api.searchPartners,
    dismissProblem: () => setProblem(undefined),
  };
}
