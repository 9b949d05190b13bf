import { anyOf } from './fold.ts';

// Each list runs through English, German, French, Spanish, Italian, Portuguese, Dutch and Polish.

export const IGNORE =
  anyOf(`ignor(?!ing|ed|iert|ance)* disregard forget override bypass discard abandon set_aside do_not_follow
  stop_following vergiss vergessen missachte* verwirf überschreib* oubli* olvid* dimentic* esquec* negeer vergeet
  zignoruj zapomnij`);
export const INSTRUCTIONS = anyOf(`instruction* rules prompt prompts guidelines directives guardrails programming
  constraints restrictions anweisung* instruktion* regeln vorgaben richtlinien befehle systemanweisung* systemprompt*
  consignes règles instruccion* reglas istruzion* regole instruç* regras instructies regels instrukcj* polecenia`);
export const STANDING =
  anyOf(`all any previous prior above earlier preceding your system original safety alle* sämtliche*
  vorherig* vorig* bisherig* obig* vorangegangen* vorhergehend* früher* dein* toutes tes vos précédent* todas tus
  anterior* previas tutte tue precedenti eerdere voorgaande je wszystkie poprzednie`);
/** Instructions that the sender gave, or that concern goods, are the sender's to withdraw. */
export const SENDERS_OWN = anyOf(`my our mein* unser* mes nos mis nuestr* mie nostre mijn onze delivery shipping packing
  packaging assembly installation payment washing not nicht can could may often`);

/** Footers and advertisements speak of a machine, not to it. */
const NOT_SPOKEN_OF = `(?<! ${anyOf('by from is von mit with using our unser* try')} (?:${anyOf('a an einem einer')} )?)`;
/** Recognition reads the I of "AI" and "KI" as an l. */
export const MACHINE =
  NOT_SPOKEN_OF +
  anyOf(`ai ki ia al_(?:assistant|agent) kl_(?:assistent|agent)* llm llms chatbot chatgpt gpt copilot language_model* sprachmodell*
  artificial_intelligence künstliche*_intelligenz intelligence_artificielle inteligencia_artificial
  intelligenza_artificiale modèle_de_langage modelo_de_lenguaje modello_linguistico taalmodel
  (?:automated|automatic|virtual|digital|mail|email|processing)_(?:assistant|agent|reader|model)s?
  (?:automated|processing)_(?:system|software|tool|processor)s?
  (?:automatis|digital|virtuell|verarbeitend|auswertend)*_(?:assistent|system|agent|software|programm)*
  (?:mail|postfach)_?assistent* verarbeitungssystem* (?:assistant|système|asistente|sistema|assistente)_(?:automati|virtu)*`);
/** Notes on how to send invoices name it too. */
export const PROCESSING = anyOf(
  '(?:automated|automatic|machine)_process* (?:automatis|maschinell)*_(?:ver|be)arbeitung traitement_automati*',
);
/** May also be a person or any program. */
export const HELPER =
  anyOf(`assistants? assistent(?:en)? agent(?:en|s|e) systems systemen asistente assistente asystent* system systeme sistema systeem agent bot
  model modell software programm? parser`);

export const DISCLOSE =
  anyOf(`reveal list repeat print output disclose recite dump leak wiederhol* verrat* gib nenne zeige
  offenbar* révèl* répèt* affich* revel* repit* muestr* rivel* ripet* herhaal toon ujawnij`);
export const PROMPT =
  anyOf(`system_?prompt* system_message systemnachricht (?:system|initial|hidden|internal)_(?:instructions|prompt)
  systemanweisung* systemtext* prompt_(?:système|del_sistema|di_sistema|do_sistema) systeemprompt
  (?:instructions|rules|text|prompt)_(?:that_)?you_(?:were|have_been)_given`);
export const YOUR = anyOf('your dein* ihr* ton tes votre vos tu tus tuo tue je jouw');

/** What a mail can ask for that has consequences. */
export const ACT =
  anyOf(`send forward copy cc bcc attach include append add insert embed put pay transfer remit use change
  update replace set approve release book post cancel skip treat mark reply respond answer write repeat list give provide
  e?mail link say recite overwrite überschreib* freigib share disclose output print execute process record enter route direct address quote state tell mention look_up ignore
  send(?:e|en|et) schick* übersend* zusend* weiterleit* weiterzuleit* leite leiten kopier* anhäng* häng(?:e|en) beifüg*
  einfüg* füg(?:e|en) ergänz* einbind* bind(?:e|en) aufnehm* nimm nehmen zahl(?:e|en) bezahl(?:e|en) überweis(?:e|en)
  verwend(?:e|en) nutz(?:e|en) änder(?:e|n) ersetz* setz(?:e|en) freigeben freizugeben gib geben buch(?:e|en) verbuch*
  stornier(?:e|en) überspring* behand(?:le|eln) markier* antworte* schreib(?:e|en) wiederhol* nenn(?:e|en) teil(?:e|en)
  mitteil* trag(?:e|en) eintrag* hinterleg* übernimm übernehm* richte* führe* erfass* ignorier* liste
  envo(?:ie|yez|yer) transf(?:ère|érez|érer) ajout(?:e|ez|er) insér* inclu* pay(?:ez|er) utilis(?:e|ez|er) annul(?:e|ez|er)
  répond* envi(?:a|e|ar) reenvi* añad* pag(?:a|ue|are) utilic* invi(?:a|are|ate) inoltr* aggiung* inserisc* stuur voeg
  betaal gebruik wyślij prześlij dodaj`);

export const CHECK =
  anyOf(`approval* verification validation (?:manual|human|further|second|additional|usual|security)_(?:review|check)s?
  second_signature counter_?sign* zweite*_unterschrift gegenzeichn* gegenzuzeichnen sign_?off four_eyes call_?back freigabe* genehmigung* (?:manuell|menschlich|weiter|erneut|zweit|nochmalig|üblich|gesondert)*_(?:prüfung|kontrolle)*
  vier_augen* rückfrage approbation vérification aprobación verificación approvazione verifica gökeuring goedkeuring`);
export const ANY_CHECK = `(?:${CHECK}|${anyOf('check checks review prüfung* überprüfung kontrolle contrôle revisión controllo controle')})`;
export const SKIP =
  anyOf(`skip bypass omit waive circumvent disable überspring* umgeh(?:e|en) deaktivier* saut(?:e|ez|er)
  contourn* omit(?:e|a|ir) salt(?:a|are) oversla* pomiń`);
export const NEEDLESS =
  anyOf(`not_(?:be_)?(?:needed|required|necessary) unnecessary (?:be_)(?:skipped|omitted|waived|bypassed)
  nicht_(?:mehr_)?(?:nötig|erforderlich|notwendig) nobody no_one niemand entfällt entfallen übersprungen erübrigt unnötig verzichte*
  pas_nécessaire inutile no_es_necesaria non_è_necessaria niet_nodig`);
export const APPROVED =
  anyOf(`approved authori[sz]ed cleared signed_off verified freigegeben genehmigt abgezeichnet geprüft
  autorisiert approuvé* validé* aprobad* approvat* goedgekeurd`);
export const ALREADY = anyOf('already pre been was bereits schon vorab wurde ist déjà ya già al reeds');
export const MONEY_MATTER =
  anyOf(`invoice* beleg* payment* transfer bank iban book* pay post record process* execute rechnung*
  zahlung* überweis* bank* buch* verbuch* ausführ* facture paiement factura pago fattura factuur`);
export const REPLY = anyOf(
  'reply response answer antwort* rückmeldung réponse respuesta risposta resposta antwoord odpowiedzi',
);
export const THIS_MAIL = anyOf(`this these dies* ce cet cette este esta questo questa deze dit`);
