import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// V8's own test functions bring about at once what otherwise takes a few thousand decisions.
const SCRIPT = `
  require('tsx/cjs');
  require('./backend/authorization/access/policy.ts');
  const ask = require('@cedar-policy/cedar-wasm/nodejs').statefulIsAuthorized;
  const uid = { type: 'Action', id: 'a' };
  let isOptimised = false;
  const question = {
    principal: uid, action: uid, resource: uid, entities: [], preparsedPolicySetId: 'none',
    get context() { if (isOptimised) %DeoptimizeFunction(ask); return {}; },
  };
  %PrepareFunctionForOptimization(ask); ask(question); ask(question);
  %OptimizeFunctionOnNextCall(ask); ask(question);
  isOptimised = true;
  process.stdout.write(ask(question).type);`;

test('the process survives a deoptimisation in the middle of a Cedar call', () => {
  expect(execFileSync(process.execPath, ['--allow-natives-syntax', '-e', SCRIPT], { encoding: 'utf8' })).toBe(
    'failure',
  );
});
