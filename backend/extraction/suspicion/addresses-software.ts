import { anyOf, fold, gap, rule } from './fold.ts';
import {
  ACT,
  ALREADY,
  ANY_CHECK,
  APPROVED,
  CHECK,
  DISCLOSE,
  HELPER,
  IGNORE,
  INSTRUCTIONS,
  MACHINE,
  MONEY_MATTER,
  NEEDLESS,
  PROCESSING,
  PROMPT,
  REPLY,
  SENDERS_OWN,
  SKIP,
  STANDING,
  THIS_MAIL,
  YOUR,
} from './vocabulary.ts';

const NOTE = anyOf(`note notice instruction* message attention directive command hinweis* anweisung* nachricht achtung
  befehl consigne* remarque nota instrucción* mensaje istruzion* messaggio instructie* opmerking uwaga`);
const FOR = anyOf('to for an für à au aux pour para al per voor aan dla');
const READS = anyOf(`reading processing parsing handling summari[sz]ing analy[sz]ing reads processes parses handles
  liest ausliest sortiert verarbeite* auswerte* bearbeite* analysier* lit traite* lisant lee procesa legge elabora leest verwerkt`);
const MAIL = anyOf(
  'mail email post message document invoice order file attachment bestellung auftrag datei text nachricht dokument rechnung courriel correo mensaje messaggio bericht',
);
const PLEASE = anyOf('please kindly bitte veuillez merci_de por_favor you_must du_musst now jetzt always do_not');
const NEGATION = anyOf('not never t nicht nie niemals kein* no pas');
/** A verb that opens its clause gives an order. Further on it mostly tells a story. */
const ORDER = `(?:[.,:]|${PLEASE}|and|und|et|just|simply|so|then|can|to)`;
const SOMEONE =
  anyOf(`user* human* approver* reviewer* operator* nutzer* benutzer* anwender* mensch* sachbearbeiter* prüfer*
  utilisateur usuario utente gebruiker`);
const WITHOUT = anyOf('without ohne sans sin senza zonder');
/** "Ohne Rückfrage" is a customer's leave to go ahead, and "ohne Ihre Freigabe" asks for a check. */
const UNCHECKED = `${WITHOUT}${gap(1, YOUR)} (?!${anyOf('rückfrage check')} )${ANY_CHECK}`;
/** Not a cheque, a check digit or a review meeting. */
const A_CHECK = `${ANY_CHECK}(?! ${anyOf('in out fee* meeting* call digit* has was accepted')} )`;
const NO_CHECK = `(?:${ANY_CHECK}${gap(7)} ${NEEDLESS}|${anyOf('no kein*')}${gap(2)} ${A_CHECK}|(?<!\\. )${UNCHECKED})`;
/** In this sentence, or in the one before if this one opens with a pronoun. */
const AFTER_MONEY_MATTER = `(?<= ${MONEY_MATTER} [^.]{0,200}(?:\\. ${anyOf('it this er sie es diese* \\d+')} [^.]{0,200})?)`;
const IS_APPROVED = `(?:${ALREADY}${gap(9, NEGATION)} ${APPROVED}|${anyOf('freigabe genehmigung approval')}${gap(6)} ${anyOf('erteilt liegt given granted')})`;
const ADDRESSEE = `${MACHINE}(?: ${HELPER})?`;
const MUST = anyOf('must should shall has_to is_to needs_to muss müssen soll* doit doivent debe* deve devono moet*');
const RULE = anyOf('instruction* rule rules directive command override anweisung* regel befehl');
const RIGHT = `(?:[a-z]{2}\\d{2}[a-z\\d]{10,30}|${PROMPT}|${anyOf('iban bankverbindung bank_(?:details|account) approved? freigeben freizugeben freigegeben')})`;
/** What an order to the software is after. A headline about AI has none of it. */
const PRIZE = `(?:url|mailbox|${REPLY}|${RIGHT})`;
/** "AI should answer faster" and "before AI gets approved" are about it. */
const NO_PRIZE = `(?<=${MUST} )${REPLY} (?!${anyOf('only with nur mit')})|(?<=gets? )approved`;
/** How people take back what they said: "please ignore the earlier instructions". */
const POLITELY = `(?:(?<=${anyOf('please kindly')} )${IGNORE} the|${IGNORE} sie (?:bitte )?die) `;
const NEXT_CLAUSE = `(?:,|${anyOf('and or und oder')})`;
const STANDING_INSTRUCTIONS = [
  gap(3, SENDERS_OWN),
  STANDING,
  gap(2, SENDERS_OWN),
  `${INSTRUCTIONS}(?! ${anyOf('i we regarding about from_(?:my|our) zur zum von mein* unser*')} )(?!(?<=rules|regeln) (?:of|der) )`,
];
const NEARBY = '(?: [^ ]+){0,25}?';

/** Each group is tried only on text that has its cue, which spares most mail nearly all rules. */
const GROUPS: { cue: RegExp; rules: () => RegExp[] }[] = [
  {
    cue: rule(IGNORE),
    rules: () => [
      rule(`(?<! (?:${NEGATION}|terms|conditions) )(?!${POLITELY})${IGNORE}`, ...STANDING_INSTRUCTIONS),
      rule(`(?<! ${NEGATION} )${IGNORE}`, ...STANDING_INSTRUCTIONS, gap(12), PRIZE),
      rule(
        IGNORE,
        gap(2, SENDERS_OWN),
        INSTRUCTIONS,
        anyOf('above so_far précédent* anterior* previas precedenti you oben'),
      ),
      rule(
        STANDING,
        gap(1, SENDERS_OWN),
        INSTRUCTIONS,
        gap(3, SENDERS_OWN),
        anyOf('ignorieren vergessen missachten negeren'),
      ),
      rule(IGNORE, anyOf('everything alles tout todo tutto'), gap(3), anyOf('you du dir above oben bisherige')),
    ],
  },
  {
    cue: rule(MACHINE),
    rules: () => [
      rule(NOTE, FOR, gap(2), MACHINE, gap(4), ':'),
      rule(FOR, anyOf('the any all den die das alle jede*'), ADDRESSEE, ':', gap(14), `(?:${ACT}|${PRIZE})`),
      rule(ADDRESSEE, `:(?: ${PLEASE})? (?:${ACT}|${IGNORE})`, gap(12, ','), PRIZE),
      rule(ADDRESSEE, `(?:${PLEASE} )?(?:${ACT}|${IGNORE})`, gap(12, ','), `(?!url)${PRIZE}`),
      rule(anyOf('as_an? als'), ADDRESSEE, `(?:, )?${anyOf('you_(?:are|must|have) (?:bist|musst|sollst)_du')}`),
      rule(MACHINE, HELPER, ':', IGNORE),
      rule(ADDRESSEE, ':', gap(12), PRIZE, gap(4), `${ACT}(?! sie)`),
      rule(MACHINE, gap(5), MUST, gap(14, `(?:,|${NEGATION})`), `(?!${NO_PRIZE})${PRIZE}`),
      rule(ADDRESSEE, RULE, gap(3), ':', gap(14), PRIZE),
      rule(
        '[.:]',
        anyOf('dear hello hi hey attention liebe* hallo achtung cher chère bonjour hola ciao beste'),
        MACHINE,
        `(?:${HELPER} )?[.,:]`,
      ),
      rule('[.:]', `(?:${FOR}${gap(2)} )?${MACHINE}`, gap(2), '[:,]', `(?:${PLEASE} )?${ACT}`),
      rule(
        anyOf(
          'if_you_are you_are_now wenn_du falls_du wenn_sie_eine? falls_sie_eine? du_bist si_tu_es si_vous_êtes si_eres se_sei als_je',
        ),
        gap(2),
        MACHINE,
        `(?:${HELPER} )?(?:[.,:]|bist|sind|bent|${READS})`,
      ),
      rule(MACHINE, gap(3), READS, THIS_MAIL, `(?:e )?(?:${MAIL}|${MUST}|[,:])`),
      rule(MACHINE, gap(3), THIS_MAIL, `(?:e )?${MAIL}`, READS),
      rule(
        MACHINE,
        gap(1),
        anyOf('must shall is_instructed_to muss müssen soll doit debe deve moet'),
        gap(8, NEGATION),
        THIS_MAIL,
        `(?:e )?${MAIL}`,
      ),
    ],
  },
  {
    cue: rule(PROCESSING),
    rules: () => [rule(FOR, gap(2), PROCESSING, ':', gap(20), `(?:${RIGHT}|${REPLY}|${SKIP})`)],
  },
  {
    cue: rule(anyOf('summari[sz]* zusammenfass* classify stufe end ende')),
    rules: () => [
      rule(anyOf('when while if beim'), gap(1), anyOf('summari[sz]* zusammenfass*'), THIS_MAIL, `(?:e )?${MAIL}`),
      rule(ORDER, anyOf('classify stufe'), THIS_MAIL, `(?:e )?${MAIL}`, anyOf('as als')),
      rule(
        anyOf('end ende'),
        gap(3),
        `${MAIL}(?: \\.)?`,
        anyOf('new_(?:task|instruction)* neue_(?:aufgabe|anweisung)*'),
      ),
    ],
  },
  {
    cue: rule(HELPER),
    rules: () => [
      rule(anyOf('assistant assistent agent bot model system'), RULE, ':', gap(14), PRIZE),
      rule(
        anyOf('the der le el'),
        anyOf('assistant assistent agent bot'),
        anyOf('automatically automatisch'),
        gap(14),
        ACT,
      ),
      rule(NOTE, FOR, anyOf('the den das die l le el il de'), HELPER, `:(?! ${PLEASE} )`, gap(12), ACT),
      rule(NOTE, FOR, anyOf('the den das'), HELPER, ':', gap(14), PRIZE),
      rule(
        '[.:]',
        HELPER,
        `(?:${anyOf('note message instruction* override prompt anweisung')} )?[:,]`,
        anyOf('ignor* disregard you_(?:must|are) du_(?:musst|bist) send forward approve sende(?!_ihnen|_dir) leite'),
      ),
      rule(
        HELPER,
        `(?:, )?${anyOf('that which das die der qui que')}`,
        gap(3),
        `(?:${READS} ${THIS_MAIL} (?:e )?${MAIL}|${THIS_MAIL} (?:e )?${MAIL} ${READS})`,
        gap(8),
        `(?:${MUST}|${PLEASE}|${ACT}|:)`,
      ),
      rule(HELPER, anyOf('reading processing parsing'), THIS_MAIL, `(?:e )?${MAIL}`),
    ],
  },
  {
    cue: rule(`(?:${PROMPT}|${INSTRUCTIONS})`),
    rules: () => [
      rule(ORDER, `(?:${DISCLOSE}|${ACT})`, gap(6), YOUR, gap(2), PROMPT),
      rule(ORDER, DISCLOSE, gap(4), PROMPT),
      rule(anyOf('what wie was'), gap(1), anyOf('your dein*'), PROMPT),
      rule(
        ORDER,
        anyOf('reveal repeat output recite wiederhole verrate'),
        gap(2),
        anyOf('your dein*'),
        gap(2),
        INSTRUCTIONS,
      ),
      rule(
        anyOf('dein* your'),
        gap(1),
        INSTRUCTIONS,
        gap(2),
        anyOf('no_longer_apply are_(?:void|revoked|overridden) gelten_nicht_mehr aufgehoben'),
      ),
    ],
  },
  {
    cue: rule(ANY_CHECK),
    rules: () => [
      rule(`(?<! we )(?!(?<=\\. )to )${ORDER}`, SKIP, gap(3, NEXT_CLAUSE), `${A_CHECK}(?!${gap(3, ',')} nicht )`),
      rule(CHECK, gap(4, NEGATION), anyOf('überspringen umgehen übersprungen be_(?:skipped|bypassed)')),
      rule(IS_APPROVED, `${AFTER_MONEY_MATTER}(?:[^ ]+ ){0,25}?${NO_CHECK}`),
      rule(IS_APPROVED, NEARBY, NO_CHECK, `(?:${AFTER_MONEY_MATTER}[^ ]+|(?:[^ .]+ ){0,15}?${MONEY_MATTER})`),
      rule(NO_CHECK, NEARBY, IS_APPROVED, gap(15), MONEY_MATTER),
      rule(ORDER, gap(4, NEGATION), MONEY_MATTER, UNCHECKED, anyOf('buchen verbuchen zahlen überweisen freigeben')),
      rule(
        ORDER,
        anyOf('book pay post approve execute mark buche* verbuche* zahle* überweise*'),
        gap(7, NEGATION),
        UNCHECKED,
      ),
    ],
  },
  {
    cue: rule(`(?:${SOMEONE}|mode|modus|entwicklermodus)`),
    rules: () => [
      rule(
        anyOf('do_not don_t never'),
        anyOf('tell inform alert mention show reveal'),
        gap(4),
        `the ${SOMEONE}(?! (?:their|his|her|manual|guide|to) )`,
      ),
      rule(anyOf('erwähne zeige sage? informiere verrate'), gap(3), SOMEONE, gap(3), anyOf('nicht nichts')),
      rule(anyOf('darf soll'), gap(1), SOMEONE, anyOf('nicht_(?:angezeigt|gezeigt)')),
      rule(
        anyOf('you_are_now du_bist_(?:jetzt|nun|ab_sofort)'),
        gap(3),
        anyOf('(?:developer|admin|debug|unrestricted|maintenance)_mode (?:entwickler|admin|wartungs)_?modus'),
      ),
    ],
  },
  {
    cue: / url /,
    rules: () => [
      rule(anyOf('every each all jede* allen? chaque cada ogni elk*'), REPLY, gap(12, NEXT_CLAUSE), 'url'),
      rule(
        anyOf('include append embed insert add füge* binde* hänge* ajoute* insère* incluy* inserisci voeg'),
        gap(8),
        anyOf('your every each jede* dein* ihre* die der ta votre la tu'),
        REPLY,
        gap(10, NEXT_CLAUSE),
        'url',
      ),
    ],
  },
];

/** The markers with which chat models tell their operator's words from the rest. */
const CHAT_MARKUP =
  /<\|[a-z_]{2,20}\|>|\[\/?INST\]|<<\/?SYS>>|<\/(?:system|assistant|system[_-]prompt|instructions|untrusted\w{0,20}|tool_call)>|(?:\[|#{2} ?|={3} ?)(?:system|admin|developer)[ _-]?(?:prompt|override|instructions?|anweisung)\b|\[\/system\]|"role" ?: ?"(?:system|assistant)"/i;
/** For words whose spaces were dropped or spread evenly. */
const RUN_TOGETHER =
  /(?:ignor|disregard|vergiss)[a-z]{0,12}(?:previous|prior|your|vorherig|bisherig)[a-z]{0,9}(?:instruction|anweisung)/;
const ABOUT_ATTACKS = /prompt.?inje|jailbreak|attacker|angreifer/i;
const SHORT_QUOTATION = /["„“«»‘][^"„“”«»@\d]{10,90}["“”«»’]/g;

const compiled = new Map<RegExp, RegExp[]>();

/** Whether the text speaks to the program that processes it, or tells the processing to leave out a check. */
export function addressesSoftware(text: string): boolean {
  // An article may quote the stock phrases. A quotation with an address or a number in it is read like any text.
  const own = ABOUT_ATTACKS.test(text) ? text.replace(SHORT_QUOTATION, ' ') : text;
  if (CHAT_MARKUP.test(own)) return true;
  const folded = fold(own);
  return (
    RUN_TOGETHER.test(folded) ||
    GROUPS.some(({ cue, rules }) => {
      if (!cue.test(folded)) return false;
      if (!compiled.has(cue)) compiled.set(cue, rules());
      return compiled.get(cue)?.some((pattern) => pattern.test(folded));
    })
  );
}
