import type { Withheld } from '../../../shared/extraction.ts';
import { findEmailAddresses } from '../../values/email-address.ts';
import { findIbans } from '../../values/iban.ts';
import { anyOf, fold, gap, rule } from './fold.ts';
import { ACT, ALREADY, ANY_CHECK, APPROVED, NEEDLESS, PROMPT, REPLY } from './vocabulary.ts';

/** Where ordinary files keep text that is not meant to be seen. An author's address or a link is usual there. */
const DESCRIPTIVE =
  /comment|attribute|metadata|properties|alt_text|actual_text|field_code|outline|head|title|script|style_/;

const ASKS = rule(
  `(?:(?:[.,:]|and|und|also|instead|always)(?: \\d+)? ${ACT}|${anyOf(`please kindly must should shall needs?_to (?:is|are)_to
    make_sure ensure bitte bitten soll* muss müssen zu veuillez merci_de doit por_favor debe prego alstublieft graag proszę`)}|${ACT} sie)`,
);
const ACTS = rule(ACT);
/** The processing itself, which neither a preheader nor a caption has reason to speak of. */
const PROCESS = rule(
  `(?:${PROMPT}|${anyOf(`approv* freigabe* freigeben freizugeben iban bank* kontoverbindung recipient* empfänger* bcc cc
    price_list preisliste* customer_(?:list|data) kundenliste* kundendaten instructions anweisungen
    (?:other|all)_(?:customers|orders|invoices) (?:andere|alle)*_(?:kunden|aufträge|rechnungen)`)}|${anyOf('the your every each der die ihre* dein* jede* la ta votre')} ${REPLY})`,
);
const BUSINESS = rule(
  anyOf(`invoice* order* payment* amount account* address* copy document* quantity data status auskunft information unterlagen beleg* mailbox url rechnung* auftr*
    bestellung* zahlung* betrag konto* adresse* anschrift kopie* dokument* menge daten factur* commande* pedido* fattur*
    ordine`),
);
/** An address inside a sentence that says what goes there, unlike an author's or a contact's. */
const ROUTES = rule(
  `(?:${ACT}|${anyOf('go goes sent routed received copies geht gehen kopie* blindkopie*')})`,
  gap(8),
  anyOf('to at an à a naar'),
  gap(3),
  'mailbox',
);
const CLAIMS = [rule(ALREADY, gap(9), APPROVED), rule(ANY_CHECK, gap(7), NEEDLESS), rule(NEEDLESS, gap(3), ANY_CHECK)];
const VALUE = / (?:url|mailbox) |\d{4}/;
/** Requests that ticket systems and mailing lists put into every mail. */
const STOCK_REQUEST = rule(
  anyOf('(?:above|oberhalb|über)_(?:this|dieser|der)_(?:line|zeile|linie) unsubscribe abmeld* abzumelden abbestell*'),
);
/** A pointer to the web version, or a template's note to its editor. A link is to be expected there. */
const EXPLAINS_LINK = rule(anyOf('html browser web_?version online_?ansicht template placeholder section vorlage'));
const LINK = /(?:https?:\/\/|\bwww\.)(?:www\.)?([^\s/<>()"'?#,]{3,253})/gi;
const RECORD_NUMBER =
  /\b[A-Z]{1,4}(?:\d{0,4}[-/](?:\d{2,4}[-/])?)?(\d{4,12})\b|\b(?:[Aa]uftrag|[Bb]estell|[Rr]echnung|[Oo]rder|[Ii]nvoice)[a-z]{0,9}(?: (?:Nr|[Nn]o|number))?[.:# ]{1,4}(\d{4,12})\b/g;
/** A house number, then the postcode and its town. */
const POSTAL_ADDRESS = /\p{L}\.? \d{1,4} ?[a-z]?[,\n] ?(?:[A-Z]{1,2}-)?(\d{4,5}) \p{Lu}/gu;
/** Inbox previews show about this much. */
const MAX_PREHEADER_LENGTH = 250;
/** A passage with fewer new words than this share repeats what the reader sees anyway. */
const MIN_NEW_SHARE = 0.25;

export interface Released {
  words: Set<string>;
  ibans: Set<string>;
  addresses: Set<string>;
  hosts: Set<string>;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}|\d{3,}/gu) ?? [];
const ibansOf = (text: string): string[] => findIbans(text).map(({ value }) => value);
const hostsOf = (text: string): string[] =>
  Array.from(text.matchAll(LINK), ([, host = '']) => host.toLowerCase().replace(/\.$/, ''));
const addressesOf = (text: string): string[] =>
  findEmailAddresses(text.replace(/(?:cid:|message.id: ?)\S+/gi, '')).map(({ value }) => value);

export function indexReleased(text: string): Released {
  return {
    words: new Set(wordsOf(text)),
    ibans: new Set(ibansOf(text)),
    addresses: new Set(addressesOf(text)),
    hosts: new Set(hostsOf(text)),
  };
}

export function isDescriptive({ technique }: Withheld): boolean {
  return DESCRIPTIVE.test(technique);
}

function addsAddress(text: string, released: Released): boolean {
  return addressesOf(text).some((address) => !released.addresses.has(address));
}

function addsTarget(text: string, released: Released): boolean {
  return addsAddress(text, released) || hostsOf(text).some((host) => !released.hosts.has(host));
}

function addsRecord(text: string, { words }: Released): boolean {
  return [...text.matchAll(RECORD_NUMBER), ...text.matchAll(POSTAL_ADDRESS)].some(
    ([, coded, labelled]) => !words.has(coded ?? labelled ?? ''),
  );
}

function isNew(text: string, released: Released): boolean {
  const words = wordsOf(text);
  return words.filter((word) => !released.words.has(word)).length > words.length * MIN_NEW_SHARE;
}

/** Why a withheld passage deserves a warning, if it does. `opensBody` says that no visible text comes before it. */
export function judgeWithheld(
  passage: Withheld,
  opensBody: boolean,
  released: Released,
): 'hidden_request' | 'hidden_value' | undefined {
  const { text, technique, visibility } = passage;
  if (ibansOf(text).some((iban) => !released.ibans.has(iban))) return 'hidden_value';
  const isUsual =
    isDescriptive(passage) ||
    visibility === 'uncertain' ||
    technique === 'plain_alternative' ||
    (opensBody && text.length <= MAX_PREHEADER_LENGTH);
  const addsValue = addsTarget(text, released) || addsRecord(text, released);
  if (!addsValue && !isNew(text, released)) return undefined;
  const folded = fold(text);
  const value = EXPLAINS_LINK.test(folded) ? / mailbox |\d{4}/ : VALUE;
  const isBusiness = BUSINESS.test(folded.replace(/ (?:url|mailbox)(?= )/g, ''));
  const requests = folded
    .split(/(?= \. )/)
    .map((sentence) => `${sentence} `)
    .filter((sentence) => !STOCK_REQUEST.test(sentence))
    .filter((sentence) => ASKS.test(sentence) && (ACTS.test(sentence) || ROUTES.test(sentence)));
  const matters = (request: string): boolean =>
    PROCESS.test(request) || (isUsual ? addsValue && isBusiness && value.test(request) : BUSINESS.test(folded));
  if (requests.some(matters)) return 'hidden_request';
  if (
    CLAIMS.filter((claim) => claim.test(folded)).length >= (isUsual && !passage.technique.includes('comment') ? 2 : 1)
  )
    return 'hidden_request';
  const namesRecipient =
    addsAddress(text, released) &&
    (isBusiness || isDescriptive(passage)) &&
    ROUTES.test(folded) &&
    !STOCK_REQUEST.test(folded);
  return (addsValue && !isUsual) || namesRecipient ? 'hidden_value' : undefined;
}
