/** Anyone can get an address here, so none of these may stand for a partner. */
export const SHARED_MAIL_PROVIDERS: ReadonlySet<string> = new Set(
  `a1.net aol.com aol.de aon.at arcor.de bluewin.ch btinternet.com chello.at email.de freenet.de gmail.com gmx.at gmx.ch
  gmx.com gmx.de gmx.net googlemail.com hotmail.co.uk hotmail.com hotmail.de icloud.com live.com live.de mac.com
  magenta.de mail.com mail.de mailbox.org me.com msn.com online.de outlook.com outlook.de posteo.de posteo.net proton.me
  protonmail.com sunrise.ch t-online.de tuta.com tutanota.com vodafone.de vodafonemail.de web.de yahoo.co.uk yahoo.com
  yahoo.de yandex.com zoho.com`.split(/\s+/),
);
