import { Command, InvalidArgumentError } from 'commander';
import { SchleuseError } from '../../shared/errors.ts';
import { delayOptimiser } from '../delay-optimiser.ts';
import { VERSION } from '../version.ts';
import { plain } from './terminal.ts';

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('This is no port number.');
  return Number(text);
}

function parseCount(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('This is no whole number.');
  return Number(text);
}

const CONFIG_OPTION = ['--config <file>', 'the configuration', 'schleuse.json'] as const;
const PLAYBOOK_OPTION = [
  '--playbook <file>',
  'a module with a case type of your own; may be repeated',
  (file: string, earlier: string[] = []): string[] => [...earlier, file],
] as const;
const TENANT_OPTION = ['--tenant <id>', 'needed where there are several'] as const;

// Each command loads its own code, so that `check` does not wait for a database driver.
const program = new Command('schleuse').description('Turns business mail into approved actions.').version(VERSION);

program
  .command('demo')
  .description('start the demo with sample mail, on this machine only')
  .option('--data <folder>', 'where the demo keeps its data', '.schleuse/demo')
  .option('--port <number>', 'the port, or 0 for any free one', parsePort, 0)
  .option('--reference <folder>', 'reference data in place of the samples, read at the first start')
  .action(async (options) => (await import('./run-server.ts')).runDemo(options));

program
  .command('serve')
  .description('start the backend and serve the pane')
  .option(...CONFIG_OPTION)
  .action(async (options) => (await import('./run-server.ts')).runServe(options));

program
  .command('check')
  .description('run zones 1 to 4 on each file; store and execute nothing')
  .argument('<file...>', 'messages (.eml, .msg) or bare documents')
  .option('--reference <folder>', 'confirmed partners, orders, invoices and items')
  .option(...PLAYBOOK_OPTION)
  .option('--model-url <url>', 'an OpenAI-compatible base URL; its key, if any, goes in SCHLEUSE_MODEL_KEY')
  .option('--model <name>', 'the language model to ask there')
  .option('--model-always', 'ask it also where the embedded analyser is sure')
  .option('--json', 'one JSON line a file')
  .action(async (files, options) => (await import('./check.ts')).runCheck(files, options));

program
  .command('eval')
  .description('score labelled mail with every eligible class on auto; nothing takes effect')
  .argument('<folder...>', 'each with a cases.jsonl')
  .option('--reference <folder>', 'the reference data (default: reference/ beside each folder)')
  .option(...PLAYBOOK_OPTION)
  .option('--baseline <file>', 'an earlier JSON report; a case that has become worse fails the run')
  .option('--json', 'print the report as JSON')
  .option('--html <file>', 'also write the report as a page')
  .option('--variants <number>', 'generate this many variants of each manipulated case', parseCount)
  .option('--seed <number>', 'for the variants', parseCount, 1)
  .option('--model-url <url>', 'as for check')
  .option('--model <name>', 'as for check')
  .option('--model-always', 'as for check')
  .action(async (folders, options) => (await import('./eval.ts')).runEval(folders, options));

program
  .command('import')
  .description('replace the reference data with the CSV files in a folder')
  .argument('<folder>')
  .option(...CONFIG_OPTION)
  .option(...TENANT_OPTION)
  .action(async (folder, options) => (await import('./store-commands.ts')).runImport(folder, options));

program
  .command('audit')
  .description('work with the approval log')
  .command('verify')
  .description("check the log's hash chain")
  .option(...CONFIG_OPTION)
  .option(...TENANT_OPTION)
  .action(async (options) => (await import('./store-commands.ts')).runAuditVerify(options));

delayOptimiser();
// A reader such as `head` has seen enough.
process.stdout.on('error', () => process.exit(1));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SchleuseError)) throw error;
  console.error(`schleuse: ${error.message.split('\n').map(plain).join('\n')} (${error.code})`);
  process.exitCode = 1;
}
