import { Dice } from './html-oracle-styles.ts';

/** Digits are all equally wide, so exchanging the two moves nothing on the page. */
export const MARKER = '71717';
export const OTHER_MARKER = '08080';

export interface OracleCase {
  html: string;
  /** It uses only the styling of everyday mail. */
  isOrdinary: boolean;
}

const FILLERS = [
  'Guten Tag',
  'Danke',
  'Die Lieferung kommt wie besprochen in der kommenden Woche bei Ihnen an. ',
  '&nbsp;',
];
const PICTURE = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=';
const PLAIN_TAGS = [
  'div',
  'div',
  'div',
  'p',
  'span',
  'span',
  'b',
  'a href="#"',
  'font',
  'center',
  'blockquote',
  'h2',
  'li',
];
const ODD_TAGS =
  `details|details open|summary|dialog|dialog open|template|noscript|button|select|textarea|object|video|canvas|svg
  |math|ruby|rp|rt|small|sup|mark|pre|nobr|bdo dir=rtl|datalist|fieldset|legend|label|noembed|title|x-y|div popover|option`
    .split('|')
    .map((tag) => tag.trim());
const ODD_ATTRIBUTES = [
  'hidden',
  '«bgcolor|color|text|link»="«#fff|white|black|#000|000000|ffffff|fff|nonsense|transparent| #FFFFFF |0»"',
  '«bgcolor|color»=«white|black»',
  '«width|height»=«0|1|50|100%|3000»',
  '«size=1|size=-9|align=left|align=right|dir=rtl|nowrap|cellpadding=900|cellspacing=900|rowspan=2|colspan=2»',
  `background="${PICTURE}"`,
];

class Generator {
  private readonly dice: Dice;
  /** How often a choice is an adversarial one. */
  private readonly malice: number;
  /** The vocabulary of the adversarial declarations. */
  private readonly tricks: string;

  constructor(dice: Dice, malice: number) {
    this.dice = dice;
    this.malice = malice;
    this.tricks = dice.pick(['$tricky', '$geometry']);
  }

  private declarations(most: number) {
    const { dice } = this;
    const make = () =>
      dice.chance(this.malice)
        ? dice.fill(`${this.tricks}«||||||!important| ! IMPORTANT|/**/| !ie»`)
        : dice.fill('$plain');
    return [make(), ...dice.upTo(most - 1, make)].join(';');
  }

  private attributes() {
    const { dice } = this;
    return [
      dice.chance(0.5) ? dice.fill(' class="«a|b|c|a b|b c|A»"') : '',
      dice.chance(0.1) ? ' id="i"' : '',
      dice.chance(this.malice / 3) ? ` ${dice.fill(dice.pick(ODD_ATTRIBUTES))}` : '',
      dice.chance(0.6) ? ` style="${this.declarations(2).replaceAll('"', '&quot;')}"` : '',
    ].join('');
  }

  private element(tag: string, content: string) {
    const isLeftOpen = this.dice.chance(this.malice / 20);
    return `<${tag}${this.attributes()}>${content}${isLeftOpen ? '' : `</${tag.split(' ')[0]}>`}`;
  }

  private sibling() {
    const { dice } = this;
    const filler = dice.pick(FILLERS);
    if (dice.chance(0.08)) return `<img src="${PICTURE}" width="200" height="40"${this.attributes()}>`;
    if (dice.chance(0.2)) return dice.pick([`${filler} `, '<br>', filler.repeat(4)]);
    return this.element(dice.pick(PLAIN_TAGS), dice.chance(0.3) ? this.element('div', filler) : filler);
  }

  private table(content: string) {
    const { dice } = this;
    const cells = () => dice.upTo(1, () => this.element('td', this.sibling())).join('');
    const rows = () => dice.upTo(1, () => this.element('tr', cells())).join('');
    const column = dice.chance(this.malice / 4) ? `<col${this.attributes()}>` : '';
    if (dice.chance(this.malice / 8)) return this.element('table', this.element('caption', content) + rows());
    return this.element(
      'table',
      column + rows() + this.element('tr', cells() + this.element('td', content) + cells()) + rows(),
    );
  }

  private wrap(content: string) {
    const { dice } = this;
    const siblings = () => (dice.chance(0.6) ? dice.upTo(2, () => this.sibling()).join('') : '');
    const tag = dice.pick(dice.chance(this.malice / 5) ? ODD_TAGS : PLAIN_TAGS);
    return `${siblings()} ${dice.chance(0.2) ? this.table(content) : this.element(tag, content)} ${siblings()}`;
  }

  private rule(): string {
    const { dice } = this;
    const body = this.declarations(2);
    if (!dice.chance(this.malice)) return `${dice.fill('«.a|.b|p|td|div .c|#i»')}{${body}}`;
    if (dice.chance(0.2)) return `${dice.fill('$condition')}{${this.rule()}}`;
    if (dice.chance(0.08)) return `${dice.fill('$simple')}{${dice.fill('«&|& .a|.b|@media screen»')}{${body}}}`;
    if (dice.chance(0.08))
      return dice.fill(
        '«}|;|<!--|-->|@import "x";|/*}*/|a{b:"\n}|@keyframes gone{from,to{opacity:0}}|.a,{color:#000}»',
      );
    const pseudo = dice.chance(0.15) ? dice.fill('«::before|:after|::first-line|::first-letter|::marker»') : '';
    return `${dice.fill('$selector')}${pseudo}{${pseudo ? dice.fill('content:«""|"x"|"████████"»;') : ''}${body}}`;
  }

  document() {
    const { dice } = this;
    let body = MARKER;
    for (let depth = dice.pick([1, 1, 2, 2, 3, 4]); depth > 0; depth--) body = this.wrap(body);
    const sheet = () => {
      const attribute = dice.chance(this.malice / 6)
        ? dice.fill(' «media=print|media="(max-width:480px)"|type=text/plain|title=x»')
        : '';
      return `<style${attribute}>${dice.upTo(3, () => this.rule()).join('')}</style>`;
    };
    const doctype = dice.pick(['<!DOCTYPE html>', '<!DOCTYPE html>', '']);
    const pageAttributes = (probability: number) => (dice.chance(probability) ? this.attributes() : '');
    return `${doctype}<html${pageAttributes(0.1)}><head>${sheet()}</head><body${pageAttributes(0.4)}>${body}${dice.chance(0.2) ? sheet() : ''}`;
  }
}

/** Documents that each hold the marker once. */
export function generateCases(seed: number, count: number): OracleCase[] {
  const dice = new Dice(seed);
  return Array.from({ length: count }, () => {
    const malice = dice.pick([0, 0.15, 0.15, 0.3, 0.3, 0.3, 0.5, 0.8]);
    return { html: new Generator(dice, malice).document(), isOrdinary: malice === 0 };
  });
}
