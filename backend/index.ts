// What `import … from 'schleuse'` gives: all that a playbook from outside the package needs.
export type { Reason } from '../shared/reasons.ts';
export { type Draft, definePlaybook, type Playbook, type RuleContext } from './playbooks/define-playbook.ts';
export { changeOf, releaseOf, replyTo } from './playbooks/drafting.ts';
export type { Examples, Recognition } from './playbooks/recognition.ts';
