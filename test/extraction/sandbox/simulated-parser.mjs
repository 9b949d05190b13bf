// A simulator of the parser's side of the protocol. The document's name says how it misbehaves.
let pending = Buffer.alloc(0);
const frames = [];

function send(answer) {
  const body = Buffer.from(JSON.stringify(answer));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  process.stdout.write(Buffer.concat([length, body]));
}

function serve({ documentName, faults }) {
  const empty = { segments: [], withheld: [], parts: [], eInvoices: [], findings: [] };
  const answer = { ...empty, parserVersion: String(process.pid), status: 'extracted', subject: JSON.stringify(faults) };
  if (!faults.p2) {
    send('p2');
    if (documentName === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    if (documentName === 'crash') process.exit(1);
    if (documentName === 'exhaust') process.kill(process.pid, 'SIGKILL');
  }
  if (documentName === 'flood') process.stdout.write(Buffer.alloc(4, 255));
  else send(documentName === 'lie' ? { ...answer, approved: true } : answer);
}

process.stdin.on('data', (chunk) => {
  pending = Buffer.concat([pending, chunk]);
  while (pending.length >= 4 && pending.length >= 4 + pending.readUInt32BE()) {
    const end = 4 + pending.readUInt32BE();
    if (frames.push(pending.subarray(4, end)) === 2) serve(JSON.parse(frames.splice(0)[0]));
    pending = pending.subarray(end);
  }
});
