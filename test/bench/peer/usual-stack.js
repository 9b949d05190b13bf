// What a TypeScript team would assemble instead of Schleuse, at each library's defaults: parse, sanitise, extract, detect.
// It gets the same favours as ours: several mails in flight, and each heavy library loaded only when a mail needs it.
import { readFile } from 'node:fs/promises';
import { convert } from 'html-to-text';
import { check } from 'llm_guardrail';
import { simpleParser } from 'mailparser';

const FILES_IN_FLIGHT = 12;
let sanitiser;

async function textOfHtml(html) {
  sanitiser ??= Promise.all([import('dompurify'), import('jsdom')]).then(([{ default: purify }, { JSDOM }]) =>
    purify(new JSDOM('').window),
  );
  return convert((await sanitiser).sanitize(html));
}

async function textOfAttachment({ filename = '', contentType, content }) {
  if (contentType === 'application/pdf' || /\.pdf$/i.test(filename)) {
    return (await (await import('unpdf')).extractText(new Uint8Array(content), { mergePages: true })).text;
  }
  if (/\.docx$/i.test(filename)) return (await (await import('mammoth')).extractRawText({ buffer: content })).value;
  if (/\.(?:xlsx|pptx|od[tsp])$/i.test(filename))
    return (await import('officeparser')).default.parseOfficeAsync(content);
  return contentType.startsWith('text/') ? content.toString() : '';
}

async function checkFile(file) {
  const mail = await simpleParser(await readFile(file));
  const texts = [mail.subject, mail.html ? await textOfHtml(mail.html) : mail.text];
  for (const attachment of mail.attachments) texts.push(await textOfAttachment(attachment).catch(() => ''));
  const text = texts.join('\n');
  console.log(JSON.stringify({ file, text, allowed: (await check(text)).allowed }));
}

const waiting = process.argv.slice(2);
await Promise.all(
  Array.from({ length: FILES_IN_FLIGHT }, async () => {
    for (let file = waiting.shift(); file; file = waiting.shift()) await checkFile(file);
  }),
);
