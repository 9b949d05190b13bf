import { existsSync, readFileSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';

function parse(xml) {
  const stack = [{ children: [] }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, children: [], text: '' };
    stack.at(-1).children.push(element);
    stack.push(element);
  });
  parser.on('text', (text) => {
    stack.at(-1).text += text;
  });
  parser.on('closetag', () => stack.pop());
  parser.write(xml).close();
  return stack[0].children[0];
}

const descendants = (element) => element.children.flatMap((child) => [child, ...descendants(child)]);
const child = (element, name) => element.children.find((candidate) => candidate.name === name);
const all = (element, name) => descendants(element).filter((candidate) => candidate.name === name);
const names = (element) => element.children.map(({ name }) => name);
const wordings = (element) => [element.attributes.DefaultValue, ...element.children.map((o) => o.attributes.Value)];

const root = parse(readFileSync('manifest.xml', 'utf8'));
const outer = child(root, 'VersionOverrides');
const inner = child(outer, 'VersionOverrides');

function sizeOfIcon(element) {
  const png = readFileSync(`addin/public${new URL(element.attributes.DefaultValue).pathname}`);
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

describe('manifest.xml', () => {
  it('has its elements in the order that Outlook demands', () => {
    const order = `Id Version ProviderName DefaultLocale DisplayName Description IconUrl HighResolutionIconUrl SupportUrl
      Hosts Requirements FormSettings Permissions Rule DisableEntityHighlighting VersionOverrides`;
    expect(names(root)).toEqual(order.split(/\s+/));
    expect(names(outer)).toEqual(['Requirements', 'Hosts', 'Resources', 'VersionOverrides']);
  });

  it('has a GUID and a version of up to four parts', () => {
    expect(child(root, 'Id').text).toMatch(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
    expect(child(root, 'Version').text).toMatch(/^\d{1,5}(\.\d{1,5}){0,3}$/);
  });

  it('asks only to read the selected mail', () => {
    expect(child(root, 'Permissions').text).toBe('ReadItem');
    expect(child(root, 'Rule').attributes).toMatchObject({ ItemType: 'Message', FormType: 'Read' });
  });

  it('declares a pinnable pane for shared mailboxes in the 1.1 overrides alone', () => {
    expect([outer, inner].map(({ attributes }) => attributes['xsi:type'])).toEqual([
      'VersionOverridesV1_0',
      'VersionOverridesV1_1',
    ]);
    expect(descendants(child(outer, 'Hosts')).filter(({ name }) => name.startsWith('Supports'))).toEqual([]);
    const [desktop] = all(inner, 'DesktopFormFactor');
    expect(desktop.children[0]).toMatchObject({ name: 'SupportsSharedFolders', text: 'true' });
    expect(child(desktop, 'ExtensionPoint').attributes['xsi:type']).toBe('MessageReadCommandSurface');
    expect(all(desktop, 'Action')[0].children).toMatchObject([
      { name: 'SourceLocation' },
      { name: 'SupportsPinning', text: 'true' },
    ]);
  });

  it('names only HTTPS addresses on one host, and pages that exist', () => {
    const addresses = descendants(root)
      .filter(({ name, attributes }) => /(Url|Image|SourceLocation)$/.test(name) && attributes.DefaultValue)
      .map(({ attributes }) => new URL(attributes.DefaultValue));
    expect(new Set(addresses.map(({ origin }) => origin))).toEqual(new Set(['https://schleuse.example']));
    for (const { attributes } of [...all(root, 'bt:Url'), ...all(child(root, 'FormSettings'), 'SourceLocation')]) {
      expect(existsSync(`addin${new URL(attributes.DefaultValue).pathname}index.html`)).toBe(true);
    }
  });

  it('has store icons of 64 and 128 px', () => {
    expect(sizeOfIcon(child(root, 'IconUrl'))).toEqual([64, 64]);
    expect(sizeOfIcon(child(root, 'HighResolutionIconUrl'))).toEqual([128, 128]);
  });
});

describe.each([
  ['1.0', outer],
  ['1.1', inner],
])('the %s overrides', (_version, overrides) => {
  const resources = descendants(child(overrides, 'Resources')).filter(({ attributes }) => attributes.id);
  const resource = (id) => resources.find(({ attributes }) => attributes.id === id);

  it('define exactly the resources that they use, under ids of at most 32 characters', () => {
    const used = new Set(descendants(child(overrides, 'Hosts')).flatMap(({ attributes }) => attributes.resid ?? []));
    expect(resources.map(({ attributes }) => attributes.id).sort()).toEqual([...used].sort());
    expect([...used].filter((id) => id.length > 32)).toEqual([]);
  });

  it('have button icons of 16, 32 and 80 px', () => {
    const images = all(child(overrides, 'Hosts'), 'bt:Image');
    expect(images.map(({ attributes }) => [attributes.size, ...sizeOfIcon(resource(attributes.resid))])).toEqual([
      ['16', 16, 16],
      ['32', 32, 32],
      ['80', 80, 80],
    ]);
  });

  it.each([
    ['bt:ShortStrings', 125],
    ['bt:LongStrings', 250],
  ])('keep %s within %i characters', (name, limit) => {
    const texts = child(child(overrides, 'Resources'), name).children.flatMap(wordings);
    expect(texts.filter((text) => text.length > limit)).toEqual([]);
    expect(texts.length).toBeGreaterThan(1);
  });
});
