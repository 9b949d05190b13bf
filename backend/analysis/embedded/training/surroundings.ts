import type { Language } from '../../../../shared/primitives.ts';

/** What stands around a request in any mail, and must not count for any topic. */
type Surroundings = Record<'subjects' | 'greetings' | 'openings' | 'asides' | 'closings', readonly string[]>;

const list = (text: string): string[] => text.split(/\s*\|\s*/);

export const SURROUNDINGS: Record<Language, Surroundings> = {
  de: {
    subjects:
      list(`| Frage | Kurze Bitte | Dringend | Wichtig | Info | Anliegen | Nachricht | Mitteilung | Rückfrage | Eilt!
      | Bitte um Rückmeldung | Hallo | Kundennummer 40718 | Unser Telefonat | (kein Betreff) | Bitte um Bearbeitung`),
    greetings:
      list(`Sehr geehrte Damen und Herren, | Guten Tag, | Hallo, | Hallo zusammen, | Moin, | Servus, | Grüezi mitenand
      | Grüß Gott, | Sehr geehrte Frau Albers, | Sehr geehrter Herr Yilmaz, | Liebe Frau Sommer, | Lieber Herr Kranich,
      | Guten Morgen Herr Pohl, | Hi Jana, | Liebes Vertriebsteam, | Werte Kolleginnen und Kollegen, | Grüezi Frau Imhof
      | Liebe Geschäftspartner, | Guten Tag liebe Buchhaltung, | Tach, | Hallo Team, | Sehr geehrte Kundin, sehr geehrter Kunde,`),
    openings:
      list(`ich hoffe, Sie sind gut ins neue Jahr gekommen. | vielen Dank für das nette Telefonat heute Vormittag.
      | wie eben besprochen hier noch einmal schriftlich. | entschuldigen Sie die späte Rückmeldung, ich war im Urlaub.
      | ich vertrete diese Woche meine Kollegin Frau Roth. | danke für Ihre Nachricht. | telefonisch habe ich leider niemanden erreicht.
      | wir sind seit vielen Jahren Kunde bei Ihnen (Kundennummer 30417). | kurze Sache: | ich habe ein Anliegen.
      | zunächst herzlichen Dank für die gute Zusammenarbeit. | ich bin neu im Einkauf und hoffe, ich bin bei Ihnen richtig.
      | sorry für die Störung. | mein Chef hat mich gebeten, Ihnen zu schreiben. | danke für die schnelle Antwort.
      | bei uns geht es gerade drunter und drüber. | es war schön, Sie auf der Messe zu treffen. | ich hoffe, es geht Ihnen gut.
      | wir beziehen uns auf unser Gespräch vom 14.10.2026. | die letzte Lieferung war übrigens tadellos. | Kd.-Nr. 118274 | danke, das ist angekommen. | prima, das hat sich damit erledigt. | alles klar, vielen Dank.
      | super, das passt so. | danke für die Bestätigung. | die Lieferung SO-55102 ist gut angekommen, danke. Andere Sache:
      | danke für die Rechnung, ist bezahlt. | vielen Dank für Ihr Angebot. | wir haben Ihre Lieferung heute erhalten.`),
    asides:
      list(`Vielen Dank im Voraus. | Für Rückfragen stehe ich gern zur Verfügung. | Bitte bestätigen Sie kurz den Erhalt.
      | Sie erreichen mich unter 0421 5550 118. | Danke! | Besten Dank für Ihre Mühe. | Ich bin ab Freitag nicht im Büro.
      | Schönes Wochenende! | Wir freuen uns auf die weitere Zusammenarbeit. | Unsere Kundennummer ist 52093.
      | Bei Fragen einfach anrufen. | Es eilt ein wenig. | Es eilt nicht. | Merci vielmal. | Frohe Feiertage schon einmal.
      | Über eine kurze Rückmeldung würde ich mich freuen. | Falls noch etwas fehlt, melden Sie sich bitte.
      | Entschuldigen Sie die Umstände. | Wir danken für Ihr Verständnis. | Bitte an die zuständige Stelle weiterleiten.
      | Grüßen Sie bitte Herrn Thiel von mir. | Vom 23.12. bis 04.01. haben wir Betriebsferien. | Kundennr.: K-20871
      | Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, löschen Sie sie bitte.
      | Ansprechpartner bei uns ist Herr Voigt, Durchwahl 214. | Diese Nachricht wurde maschinell erstellt.`),
    closings:
      list(`Mit freundlichen Grüßen | Viele Grüße | Petra Lindner | Danke, Tom | Von meinem Telefon gesendet | i. A. K. Maurer, Einkauf
      | Ihr Team der Weidner GmbH | Buchhaltung | Bis dann, Uwe | Hochachtungsvoll | Dr. Anke Ferber, Geschäftsführung | Uwe Brandt, Weidner Haustechnik GmbH, Kiefernweg 8, 34117 Kassel, Tel. 0561 5550 210
      | Ferber AG · Amtsgericht Ulm HRB 72041 · USt-IdNr. DE999000111 · www.ferber.example | Zentraleinkauf, Voigt Anlagenbau KG
      | Bankverbindung: Stadtbank, IBAN DE02 1203 0000 0000 2020 51, Geschäftsführer: K. Maurer`),
  },
  en: {
    subjects:
      list(`| Question | Quick one | Urgent | Important | Request | Hello | Following up | Message | Query | Please help
      | Account 40718 | Our call today | (no subject) | Notice | For your attention | Action required`),
    greetings:
      list(`Dear Sir or Madam, | Hello, | Hi, | Hi there, | Hi team, | Good morning, | Good afternoon, | Dear Ms Albers,
      | Dear Mr Patel, | Hi Jana, | Dear all, | Dear customer, | Dear sales team, | To whom it may concern, | Hey, | Morning all,
      | Dear business partner, | Hello accounts,`),
    openings:
      list(`I hope you are well. | Thanks for your time on the phone earlier. | As discussed, here it is in writing.
      | Sorry for the slow reply, I was on leave. | I am covering for my colleague this week. | Thank you for your message.
      | I tried calling but could not get through. | We have been a customer for years (account 30417). | Quick one:
      | First of all, thank you for the good cooperation. | I am new in purchasing and hope this is the right address.
      | Sorry to bother you. | My manager asked me to write to you. | Thanks for the quick answer. | Happy New Year to you all.
      | It was good to meet you at the fair. | Further to our conversation of 14 October 2026. | The last delivery was spot on, by the way.
      | Thanks, got it. | Great, that is sorted then. | All good, many thanks. | Perfect, that works. | Thanks for confirming.
      | Order SO-55102 arrived safely, thank you. Something else: | Thanks for the invoice, it is paid. | We received your delivery today.`),
    asides:
      list(`Thanks in advance. | Let me know if you have any questions. | Please confirm receipt. | Thanks! | Many thanks for your help.
      | You can reach me on +44 161 555 0118. | I am out of the office from Friday. | Have a good weekend! | It is rather urgent.
      | We look forward to working with you. | Our customer number is 52093. | No rush. | Sorry for the inconvenience.
      | I would appreciate a quick reply. | If anything is missing, do get in touch. | Thank you for your understanding.
      | Please pass this on to the right person. | Give my regards to Martin. | We are closed between Christmas and New Year.
      | This email is confidential. If you are not the intended recipient, please delete it. | Account ref: K-20871
      | Do not hesitate to contact me. | This message was generated automatically.`),
    closings:
      list(`Kind regards | Best, Sam | Thanks, Priya | Sent from my phone | Oliver Grant, Purchasing | Accounts Department | Ta
      | The team at Weidner Ltd | Helen Marsh, Managing Director | All the best | Sam Hill, Weidner Trading Ltd, 4 Canal Road, Derby DE1 2QX, phone +44 161 555 0190
      | Registered in England no. 09990011, VAT GB999000111, www.weidner.example | Bank: City Bank, IBAN GB82 WEST 1234 5698 7654 32`),
  },
};
