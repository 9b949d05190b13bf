// A simulator of the three providers' HTTP interfaces, on loopback. No model runs in it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

function chatCompletion({ content, toolCall, truncated, usage }) {
  const call = { id: 'call_1', type: 'function', function: { name: toolCall, arguments: '{}' } };
  const message = { role: 'assistant', content, ...(toolCall && { tool_calls: [call] }) };
  return {
    choices: [{ index: 0, message, finish_reason: truncated ? 'length' : 'stop' }],
    ...(usage && { usage: { prompt_tokens: usage[0], completion_tokens: usage[1] } }),
  };
}

function anthropicMessage({ content, toolCall, truncated, usage }) {
  const call = toolCall ? [{ type: 'tool_use', id: 'toolu_1', name: toolCall, input: {} }] : [];
  return {
    type: 'message',
    content: [{ type: 'text', text: content }, ...call],
    stop_reason: truncated ? 'max_tokens' : 'end_turn',
    usage: { input_tokens: usage[0], output_tokens: usage[1] },
  };
}

/** Set `reply` to `{requests}`, to `{content}` for raw text, or to a function that takes the HTTP response. */
export async function startMockServer() {
  const mock = { calls: [], reply: { requests: [] } };
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    mock.calls.push({ path: request.url, headers: request.headers, raw, body: JSON.parse(raw || '{}') });
    if (typeof mock.reply === 'function') return mock.reply(response);
    const reply = { content: JSON.stringify({ requests: mock.reply.requests }), usage: [400, 30], ...mock.reply };
    const body = request.url.includes('/messages') ? anthropicMessage(reply) : chatCompletion(reply);
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(mock, {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    reset: () => Object.assign(mock, { calls: [], reply: { requests: [] } }),
    close: () => {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  });
}
