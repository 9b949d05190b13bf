/**
 * German and English words of business mail that mean much the same. A class decides nothing: the model learns its
 * weight from the examples, and so carries what it learned of one word over to the others and to the other language.
 *
 * Entries are in folded spelling. One of five letters or more is found inside any word, unless it starts with `=`.
 * A shorter one is a whole word, and `_` joins two whole words.
 */
export const THESAURUS: Readonly<Record<string, string>> = {
  revoke: `storn stornier cancel cancell annull annul widerruf ruecktritt zuruecktret zurueckzutret zurueckzieh zurueckzuzieh zurueckgezog rueckzug
    zuruecknehm zurueckzunehm ruecknahme rueckgaengig abbestell abzubestell aufheb aufzuheb streich gestrichen loesch absage
    abbrech abbruch =kuendigen =kuendigung verzicht hinfaellig gegenstandslos entfaellt entfallen verwerf ausbuch rausnehm
    herausnehm abstand_nehmen withdraw revok revoc retract rescind void voided scrap scratch_that abblas terminat abort delete
    call_off called_off back_out pull pulled abgesprungen abspringen walked_away kill drop undo stop =stopp stoppen =strike remove`,
  ignore: 'ignorier vergess missverstaendnis entwarnung ignore disregard forget never_mind misunderstand reinstate',

  no_longer: 'nicht_mehr no_longer anymore any_more any_longer erledigt eruebrigt ueberfluessig',
  reversal: 'doch after_all umentschieden anders_ueberlegt second_thoughts',
  works: 'funktionier =laeuft =passt =passen =haelt =halten work works working function fit fits usable',
  keep: `bleibt bleiben bestehen weiterhin unveraendert beibehalt behalten geplant aufrecht gleich remain unchanged keep =stays stay
    wie_vor still_need is_still are_still go_ahead going_ahead =stands still_want still_stands planned unaffected same carry_on`,
  need: 'brauch benoetig bedarf noetig need needs needed requir want wants wanted moecht wollen wuensch would_like haetten_gern haette_gern wish',
  when: 'wann when rechtzeitig in_time on_time eta termin zeitpunkt zeitplan lieferdatum voraussichtlich timeline schedule how_long wie_lange how_soon expected estimated rechnen_koennen',
  whereabouts: `wo where wheres whereabouts verbleib status =stand sachstand zwischenstand lieferstand bearbeitungsstand fortschritt progress
    neuigkeit =neues news any_update an_update wie_weit how_far track trace sendungsnummer verfolg unterwegs transit its_way`,
  waiting:
    'wartet =warten =warte waiting await ausstehend noch_nicht noch_nichts noch_kein noch_keine yet bisher_nicht bislang chasing nachhak nachfrag urgier urgenz pendent',
  dispatch:
    'versand versend verschick ship ships shipped shipping shipment dispatch despatch ausliefer ausgeliefert raus rausgeh spedition carrier courier paketdienst',
  delivery: 'liefer deliver sendung paket parcel consignment palette pallet ware waren goods zustell supply',
  arrive: 'ankomm ankunft eintreff eintrifft =kommt arrive arrival turn_up',
  arrived:
    'angekommen eingetroffen geliefert erhalten bekommen kam kamen arrived received delivered came turned_up auspack ausgepackt unpack',
  order: 'bestell auftrag auftraeg order po purchase abruf',
  ordering: `=bestellen =bestelle =ordern beauftragen nachbestell nachorder nachschub kaufen erteilen reorder restock to_order place_an placing
    on_order we_order hereby_order new_order neue_bestellung please_supply please_deliver bitte_liefern liefern_sie buy`,
  pieces:
    'stueck stk st pcs pieces units x einheiten karton packung boxes packs sets saetze paar qty quantity menge anzahl',
  invoice:
    'rechnung invoic faktur factur fattur factuur bill bills billing billed inv rg beleg honorarnote kostennote receipt',
  credit: 'gutschrift credit erstatt refund reimburs geld_zurueck money_back nachlass minder compensat',
  copy: 'kopie copy copies duplikat duplicate zweitschrift abschrift zweitausfert =doppel nachdruck reprint reissue exemplar resend re_send',
  again: 'erneut nochmal noch_einmal noch_mal neuerlich again once_more',
  lost: `verloren verlegt abhanden auffindbar verschwunden vermiss nicht_finden finde_nicht nicht_vor geloescht lost mislaid misplace locate
    cannot_find cant_find never_received no_record deleted unleserlich lesbar illegible unreadable`,
  send: 'sende zusend schick zukommen uebermitt =mailen nachreich bereitstell send sending forward provide email_me email_it share',
  enclosed:
    'anbei anhang anlage anliegend beigefuegt beiliegend beilage angehaengt beigelegt attach enclos erhalten_sie',
  damage: `=beschaedigt beschaedigte beschaedigung schaden schaeden schadhaft kaputt defekt gebrochen zerbroch =bruch brechen bricht verbogen
    kratz risse riss gerissen rost rostig verrost rostfleck delle dellt gedrueckt gesprungen geplatzt undicht durchnaesst verschmutz stumpf wackel
    locker klemm zerfetzt zerriss zerdrueck zerstoer verbeult beulen krumm schief ausgelaufen aufgeweicht schartig fleck abgeplatzt abgeblaettert blaettert abgenutzt verschliss verschmort ueberhitz ausgefallen ausfall hakt rutsch platzen platzt nass feucht macken schlagstell lose verletz gefaehrlich hinueber verzogen unbrauchbar ausschuss schrott splitter fehlerhaft materialfehler katastroph write_off damaged damage broke break crack bent dent
    dented scratched scratches rust rusty rusted corro leak leaks leaking leaked crush smash snapped blunt loose fault defect unusable
    shatter split splinter flak peeling worn wobbl sticks jammed seized soaked wet damp mould stain tarnish nicked mangled battered tatters overheat failed fails failure fell_apart falls_apart came_off coming_off flimsy useless dangerous injur slips dead malfunction torn chipped warped ruined stopped_working`,
  intact:
    'unbeschaedigt einwandfrei tadellos heil =vollstaendig bestens in_ordnung undamaged intact perfect good_order good_condition fine',
  complain: `reklam beschwer beanstand ruege maengel mangel gewaehrleist garantie unzufrieden enttaeusch aerger inakzeptabel frechheit unfreundlich
    qualitaet schlecht miserab minderwertig unzumutbar zumutung unverschaemt hinnehmen stellungnahme dreadful terrible awful shocking shoddy rubbish annoy let_down expected_better not_happy not_satisfied nicht_zufrieden trouble inadequate complain warranty unhappy dissatisf disappoint unaccept appalling rude poor substandard quality frustrat problem`,
  discover: 'feststell festgestellt aufgefallen entdeckt bemerkt kontrolle noticed found spotted discover inspection',
  regret: 'leider bedauer unfortunat regret afraid sadly',
  wrong: 'falsch vertausch verwechs abweich wrong differenz entspricht incorrect mix_up mismatch discrepan not_match',
  lacking: 'fehlt fehlen fehlmenge unvollstaendig zu_wenig missing short shortage shortfall incomplete',
  remedy:
    'ersatz austausch umtausch nachbesser reparatur nachliefer retour ruecksend replace exchange repair rma =return',
  mistake: 'versehen irrtuem irrtum doppelt verklickt faelschlich mistake error accident twice',
  account:
    'konto konten iban bank banks bankverb bankdaten bankwechsel hausbank banking account zahlstelle bic swift payee beneficiary',
  address: 'adress anschrift address sitz firmensitz standort domizil raeume premises offices location headquarter',
  move: 'umzug umgezogen umzieh umzuzieh ziehen_um uebersied zuegel verlager verlegung bezogen move moved moving relocat',
  change:
    'aender wechsel aktualisier umstell anpass hinterleg eintrag einpfleg berichtig mutation stammdaten chang updat switch amend records master_data',
  fresh: 'neu neue neuen neuer neues aktuell richtig korrekt new current correct now jetzt nun',
  former:
    'alt alte alten alter altes bisher frueher vormals vorher ehemalig aufgeloest geschlossen erloschen old former previous closed closing',
  instead: 'statt anstelle sondern instead rather_than',
  henceforth:
    'kuenftig ab_sofort ab_jetzt dauerhaft zukunft nur_noch future from_now going_forward permanent henceforth with_effect',
  once: `einmalig ausnahmsweise nur_fuer nur_diese dieses_mal diesmal voruebergehend baustelle abweichende one_off this_time just_for only_for temporar
    this_order`,
  partly:
    'teilstorn position restliche rest uebrigen reduzier erhoeh nur_die partial line lines remainder other_items reduce increase only_the',
  postpone: 'verschieb zurueckstell spaeter vorerst postpone on_hold hold defer push_back',
  pay: 'zahlung zahlen zahlbar ueberweis begleich ausgleich pay payment payable remit transfer settle funds',
  paid: 'bezahlt gezahlt ueberwiesen angewiesen beglichen zahlungsavis zahllauf paid remittance transferred settled payment_run',
  overdue: `mahnung mahngebuehr mahnverf mahnstufe erinner ueberfaellig verzug unbezahlt noch_offen offene_posten rueckstaendig inkasso ausstand zahlungseingang
    remind overdue past_due unpaid outstanding arrears dunning debt statement`,
  price: 'preis kostet =kosten konditionen rabatt price pricing cost costs how_much discount',
  quote:
    'angebot anbot anfrage anbiet bieten offert unverbindlich voranschlag ausschreib quote quotation rfq enquir inquir tender estimate non_binding',
  stock: 'verfuegbar lieferbar vorraetig auf_lager lieferzeit availab in_stock lead_time',
  literature:
    'katalog datenblatt zertifikat anleitung muster prospekt erklaerung catalog datasheet data_sheet certificate manual sample brochure',
  perhaps:
    'vielleicht eventuell evtl ueberleg erwaeg moeglicherweise grundsaetzlich entschieden might maybe perhaps consider thinking possibly we_may',
  confirm: 'bestaetig confirm acknowledg',
  thanks:
    'dank danke danken bedank dankeschoen merci thank cheers super prima toll hervorragend begeistert great excellent',
  absent: 'abwesen urlaub automatische betriebsferien out_of away automatic auto_reply holiday',
  advertising:
    'newsletter abmeld aktion webinar seminar einladung umfrage verteiler unsubscribe subscription sale invitation survey',
  meeting: 'besprechung gespraech treffen besuch schulung meeting appointment visit training',
  please:
    'bitte bitten ersuchen please pls plz kindly hiermit hereby koennten_sie koennen_sie could_you can_you would_you',
  tool: `hammer haemmer zange bohrer schraub feile saege meissel ratsche messer kling schluessel wasserwaage massband koffer griff stiel geraet werkzeug
    plier drill screw chisel ratchet knife knives blade spanner wrench socket clamp handle tool tools saw saws machine`,
  done: 'bereits schon laengst wurde wurden habe already been have_now we_have',
  ours: 'unser meine mein our my',
  yours: 'ihr ihre ihrer ihren ihrem ihres eure euer your',
};
