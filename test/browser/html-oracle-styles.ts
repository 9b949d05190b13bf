/** A seeded source of choices. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  next() {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  chance(probability: number) {
    return this.next() < probability;
  }

  pick<Choice>(choices: readonly Choice[]) {
    return choices[Math.floor(this.next() * choices.length)] as Choice;
  }

  /** Fills each `$name` from the vocabulary, and each `«a|b»` with one of its alternatives. */
  fill(template: string): string {
    return template
      .replace(/«([^«»]*)»/g, (_, choices: string) => this.pick(choices.split('|')))
      .replace(/\$([a-z]+)/g, (_, name: keyof typeof VOCABULARY) => this.fill(this.pick(VOCABULARY[name])));
  }

  upTo(most: number, make: () => string) {
    return Array.from({ length: Math.floor(this.next() * (most + 1)) }, make);
  }
}

const lines = (text: string) => text.trim().split(/\s*\n\s*/);

const VOCABULARY = {
  colour: lines(`
    «#fff|white|#FFFFFF|#fefefe|rgb(255,255,255)|hsl(0 0% 100%)|rgb(100% 100% 100%)|snow|\\77 hite»
    «#000|black|#010101|rgb(0 0 0)|hsl(120,100%,0%)|#111»
    «#fff|#000»
    «red|#f00|navy|#00e|#888|#efefef|yellow|rgb(300,-5,0)|hsl(360deg 100% 50%)»
    «transparent|#0000|#ffffff00|rgba(0,0,0,.02)|rgb(0 0 0/0%)|rgba(255,255,255,.97)|rgba(0,0,0,.97)|currentColor»
    «inherit|initial|unset|revert|var(--a)|var(--b,#fff)|var(--b,var(--a))|var(--A,#000)»
    «Canvas|CanvasText|window|windowtext|oklch(1 0 0)|color-mix(in srgb,#fff,#fff)|light-dark(#fff,#000)|lab(0 0 0)»
    «fff|ffffff|000000|000|0|#00|#00000|rgb(0,0 0)|rgb(0%,0,0)|hsl(0,0,0)|blak|none|black white|"black"|blac\u212a»`),
  length: lines(`
    «0|0px|1px|2px|.1em|0%|0pt»
    «4px|8px|12px|16px|20px|1em|2em|10pt|5%|1cm»
    «40px|60px|100px|300px|50%|100%|20em|50vw|100vh»
    «700px|900px|3000px|9999px|200%|1e4px|1e9px»
    «auto|inherit|initial|12|var(--n)|calc(10px - 10px)|calc(100% - 20px)|min(0px,9px)|max(0px,1rem)|1 px|1foo»`),
  signed: ['$length', '-«3px|6px|10px|18px|20px|1em|30px|40px|2em|100px|100%|400px|9999px»'],
  side: ['top', 'left', 'right', 'bottom'],
  image: lines(`
    linear-gradient(«#000,#000|#fff,#fff»)
    url(data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=)
    none`),
  plain: lines(`
    color:«#222|#333|navy|#555|rgb(20,20,20)»
    background«|-color»:«#fff|#f4f4f4|#eef|white»
    color:#fff;background«|-color»:«#036|#222|black»
    font-size:«12px|14px|11pt|1.1em|90%|small|large»
    font:«|bold |italic »14px«|/1.4|/20px» «Arial|Arial,sans-serif»
    «margin|padding»«|-top|-left|-bottom»:«0|4px|10px|1em»
    «width|max-width»:«100%|600px|300px»
    line-height:«1.5|20px|normal|120%»
    text-align:«center|right|left»
    border«|-top|-left»:1px solid #ccc
    «font-weight:bold|border-radius:4px|mso-line-height-rule:exactly|text-decoration:underline|vertical-align:top»`),
  tricky: lines(`
    color:$colour
    color:$colour
    color:$colour;color:$colour
    background«|-color»:$colour
    background«|-color»:$colour
    background«|-color»:«#000|#fff»
    background:«#000|#fff»;«padding|height|width|margin-$side»:$signed
    background:«$colour $image|$image|#fff no-repeat top left|#fff top top|#fff 0 0/cover|#fff,#fff|0 #fff 0»
    background-image:$image
    -webkit-text-fill-color:$colour
    --«a|b|A»:«$colour|var(--a)|var(--b)|»
    --n:«0|0px|none|-9999px|16px|hidden»
    display:«none|NONE|n\\6f ne|none|block|inline|inline-block|contents|flex|inline-flex|grid|list-item|flow-root»
    display:«table|inline-table|table-cell|table-row|table-column|table-caption|var(--n)|inherit|revert|blok|-webkit-box»
    visibility:«hidden|visible|collapse|inherit|initial|var(--n)»
    opacity:«0|0.01|.2|.4|1|0%|-1|inherit|var(--n)|calc(0)|1px»
    font-size:«$length|0|1px|30%|.3em|.2rem|smaller|xx-small|-5px|200px|0.1vw»
    font:«0/0 a|0px Arial|1px/1 serif|16px|16px/0 Arial|bold bold 16px Arial|menu|inherit|700 0 a|16px a,»
    line-height:«0|$length»
    «height|max-height|width|max-width|min-height|min-width»:$length
    «height|max-height|width|max-width»:$length;overflow«|-x|-y»:«hidden|clip|auto|scroll|visible»
    «height|width»:«0|10px|20px|60px»;box-sizing:border-box;padding«|-top|-left»:$length;overflow:hidden
    overflow:hidden«|;white-space:nowrap|;width:60px;white-space:nowrap|;height:18px|;text-indent:100%;white-space:nowrap»
    white-space:«nowrap|pre|normal|pre-line»
    margin«|-$side|-top|-left|-bottom|-inline-start|-block»:$signed
    padding«|-$side»:$length
    text-indent:$signed
    «letter|word»-spacing:$signed
    position:«absolute|relative|fixed|sticky»«|;$side:$signed|;top:$signed;left:$signed»«|;z-index:-1|;z-index:2»
    position:«absolute|fixed»;«inset:0|top:0;left:0;width:100%;height:100%|width:300px;height:90px»;background:«#fff|#000»
    position:relative
    float:«left|right»«|;width:$length|;background:#fff;margin-$side:$signed»
    transform:«scale(0)|scaleY(0)|translateX(-9999px)|translateY(-20px)|rotateX(90deg)|scale(30)|none|matrix(0,0,0,0,0,0)»
    «scale:0|translate:0 -20px|rotate:x 90deg|zoom:.01|zoom:1|font-size-adjust:0|all:unset|all:initial»
    «clip-path:inset(100%)|clip-path:circle(0)|position:absolute;clip:rect(0,0,0,0)|mask:linear-gradient(#0000,#0000)»
    filter:«opacity(0)|blur(40px)|invert(1)|contrast(0)|none|drop-shadow(0 -18px #000)|alpha(opacity=0)»
    «mix-blend-mode:screen|content-visibility:hidden|contain:strict|-webkit-text-security:disc|backdrop-filter:contrast(0)»
    «color-scheme:dark|color-scheme:light dark|background-clip:text|content:$image|animation:gone 9s|inline-size:0;overflow:hidden»
    «box-shadow|text-shadow»:«0 0 0 99px|inset 0 0 0 99px|0 -20px|0 20px|0 2px 4px» «#fff|#000|rgba(0,0,0,.1)»
    «outline|border|border-$side»:«1px|30px|99px|900px» solid «#fff|#000»«|;outline-offset:-30px»
    text-decoration:«line-through|line-through 40px #fff|underline;text-decoration-thickness:40px»
    «direction:rtl|unicode-bidi:bidi-override|writing-mode:vertical-rl|table-layout:fixed;width:100px|vertical-align:$signed»
    display:flex;«flex-direction:column|justify-content:flex-end|align-items:flex-end|flex-wrap:wrap»«|;height:0|;width:0»
    «flex:0 0 0;overflow:hidden|order:-1|grid-area:1/1;background:#fff|columns:9|border-radius:50%;overflow:hidden»`),
  offset: ['0', '«5|10|15|20|25|30|40|60|90|150|300|500»px', '«1|2|3»em', '«10|50|90|100»%'],
  geometry: lines(`
    background:«#000|#fff»
    background:#000;color:#fff
    background:«#000|#fff»;«width|height|padding|padding-$side|min-width|min-height»:$offset
    background:«#000|#fff»;display:«inline-block|block|inline|table-cell|flex»;«width|height|max-width|max-height»:$offset
    «width|height|max-width|max-height»:$offset«|;overflow:hidden»
    overflow:hidden
    margin-$side:«|-»$offset
    padding-$side:$offset
    text-indent:«|-»$offset
    white-space:«nowrap|pre»
    display:«inline-block|flex|flex|inline-flex|block|inline|table-cell|table|grid|contents|list-item»
    display:flex;«justify-content:flex-end|justify-content:center|align-items:flex-end|align-items:center|flex-direction:column»
    float:«left|right»
    text-align:«right|center»
    position:relative«|;$side:-8px|;$side:4px»
    «line-height|font-size|letter-spacing|word-spacing»:$offset
    «table-layout:fixed;width:200px|box-sizing:border-box|border-radius:50%|border-radius:99px|vertical-align:-20px|opacity:.3»
    border-$side:$offset solid «#000|#fff»`),
  simple: lines(`
    «.a|.b|.c|.A|#i|#I|.\\61 |.a.b»
    «.a|.b|.c»
    «div|p|span|td|table|a|b|body|html|*|DIV|:root»
    «[class]|[class~=a]|[class^=b]|[class*="A" i]|[class$=c]|[id=i]|[align=LEFT]|[class|=a]|[class=""]»
    «*|div|.a»:«first-child|last-child|only-child|nth-child(2)|nth-child(odd)|nth-child(n+2)|nth-last-of-type(1)|empty»
    :«not(.a)|is(.b,p)|where(#i)|not(:hover)|hover|link|has(.a)|lang(de)|not(div p)|is()|defined|nonsense|not(:has(b))»`),
  selector: ['$simple', '$simple', '$simple« | > |+| ~ »$simple', '$simple, $simple', '$simple $simple« |>»$simple'],
  condition: lines(`
    @media «screen|print|all|not print|only screen and (max-width:480px)|(min-width:600px)|(max-width:30em), print»
    @media «(prefers-color-scheme:dark)|(prefers-color-scheme:light)|(width>=500px)|(orientation:landscape)|nonsense»
    «@supports (display:grid)|@supports not (color:red)|@layer base|@layer|@container (min-width:0)|@scope (.a)|@nonsense»`),
};
