// npm run bench -- [--only check|http] [--reference DIR] [MAIL_FOLDER...]
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCheck } from './check-speed.ts';
import { benchHttp } from './http-speed.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, reference: { type: 'string', default: 'test/corpus/lighting/reference' } },
});
const files = (positionals.length > 0 ? positionals : ['test/corpus/lighting/business']).flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.eml') ? join(folder, name) : [])),
);

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}\n`);
if (values.only !== 'http') await benchCheck({ files, reference: values.reference });
if (values.only !== 'check') await benchHttp();
