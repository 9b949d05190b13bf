function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Whatever their value, these neither hide text nor move it. Vendor prefixes are left out. */
export const HARMLESS = words(`
  accent-color align-self appearance backface-visibility background-attachment
  background-origin background-position background-position-x background-position-y background-repeat
  background-repeat-x background-repeat-y background-size behavior border-collapse border-color border-top-color
  border-right-color border-bottom-color border-left-color
  box-decoration-break break-after
  break-before break-inside caption-side caret-color clear color-adjust counter-increment counter-reset cursor
  empty-cells flex-grow flex-shrink font-feature-settings font-kerning font-language-override font-optical-sizing
  font-smooth font-smoothing font-stretch font-style font-synthesis font-variant font-variant-alternates
  font-variant-caps font-variant-east-asian font-variant-emoji font-variant-ligatures font-variant-numeric
  font-variant-position font-variation-settings font-weight forced-color-adjust hyphens image-rendering
  interpolation-mode isolation justify-items line-break list-style list-style-image
  list-style-position list-style-type nbsp-mode object-fit object-position orphans osx-font-smoothing outline-color
  overflow-scrolling overflow-wrap page page-break-after page-break-before page-break-inside pointer-events
  print-color-adjust quotes resize scroll-behavior scrollbar-color scrollbar-width size speak src tap-highlight-color
  text-align text-align-last text-autospace text-decoration-color text-decoration-skip text-decoration-skip-ink
  text-decoration-style text-justify text-overflow text-rendering text-size-adjust text-transform
  text-underline-position text-wrap-style touch-action touch-callout transform-origin transition transition-delay
  transition-duration transition-property transition-timing-function user-drag user-select widows word-break word-wrap
  fill stroke stroke-width supported-color-schemes
`);

/** Harmless while every length in them stays within this many pixels. */
export const HARMLESS_WHILE_SMALL = new Map(
  Object.entries({
    'border-spacing': 40,
    'border-horizontal-spacing': 40,
    'border-vertical-spacing': 40,
    'column-gap': 60,
    gap: 60,
    'row-gap': 60,
    'outline-offset': 4,
    'text-decoration-thickness': 3,
    'text-stroke-width': 0,
    'text-underline-offset': 8,
    'vertical-align': 20,
  }),
);

/** Stands for the largest of those lengths, which is added to the estimated size of the box. */
export const EXTRA_SPACE = 'extra-space';

/** Values that switch off a property which is not modelled. */
export const NEUTRAL_VALUES = words('auto inherit initial none normal revert unset');

/** Further values that are as good as neutral. */
export const HARMLESS_VALUES = new Map(
  Object.entries({
    'background-clip': words('border-box padding-box'),
    'border-image': words('100%'),
    'border-image-outset': words('0'),
    'border-image-repeat': words('stretch'),
    'border-image-slice': words('100%'),
    'border-image-width': words('1'),
    'content-visibility': words('visible'),
    order: words('0'),
    'tab-size': words('2 4 8'),
    'writing-mode': words('horizontal-tb lr-tb'),
    zoom: words('1 100%'),
  }),
);

/** Not modelled, and able to put a box on top of other text. */
export const MOVING =
  /^(?:all|animation|aspect-ratio|box-shadow|column|grid(?!-template-columns)|inset|margin|padding|border-.*-width|offset|position|rotate|scale|transform|translate|zoom|top$|right$|bottom$|left$|height|width|max-|display|float|line-height|contain|writing-mode|align-content|vertical-align|perspective)/;

/** Not modelled, and able to paint outside the box, or to pull what follows over other text. */
export const FAR_REACHING =
  /^(?:margin-top|margin-bottom|spreading-filter|backdrop-filter|border-image|box-reflect|box-shadow|outline|text-shadow|text-stroke)/;

export const KEYWORDS = new Map(
  Object.entries({
    'box-sizing': words('border-box content-box'),
    direction: words('ltr rtl'),
    display: words(`none inline block inline-block list-item flow-root contents flex inline-flex grid table inline-table
      table-row-group table-header-group table-footer-group table-row table-cell table-caption table-column
      table-column-group`),
    'flex-direction': words('row column'),
    'flex-wrap': words('nowrap wrap'),
    float: words('none left right'),
    'mso-hide': words('all screen none'),
    'overflow-x': words('visible hidden clip auto scroll'),
    'overflow-y': words('visible hidden clip auto scroll'),
    position: words('static relative absolute fixed'),
    'table-layout': words('auto fixed'),
    'text-wrap-mode': words('wrap nowrap'),
    'unicode-bidi': words('normal embed isolate plaintext bidi-override isolate-override'),
    visibility: words('visible hidden collapse'),
    'white-space-collapse': words('collapse preserve preserve-breaks break-spaces'),
  }),
);

export const INHERITED = words(`color direction font-family font-size letter-spacing line-height text-fill-color
  text-indent text-wrap-mode visibility white-space-collapse word-spacing`);

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export const RADII = ['', 'top-left-', 'top-right-', 'bottom-right-', 'bottom-left-'].map(
  (corner) => `border-${corner}radius`,
);
export const DECORATION_LINES = words('none underline overline line-through blink');
export const LINE_STYLES = words('none hidden dotted dashed solid double groove ridge inset outset');
export const FONT_PREFIXES = words('normal italic oblique small-caps bold bolder lighter condensed expanded');
export const BACKGROUND_WORDS = words(
  'none repeat no-repeat repeat-x repeat-y scroll fixed top right bottom left center',
);

export const FONT_SIZES = new Map(
  Object.entries({
    'xx-small': 9,
    'x-small': 10,
    small: 13,
    medium: 16,
    large: 18,
    'x-large': 24,
    'xx-large': 32,
    'xxx-large': 48,
  }),
);

/** These draw pictures or Greek in place of Latin letters. */
export const SYMBOL_FONTS =
  /^(?:wingdings|webdings|symbol$|marlett|zapf ?dingbats|mt extra|bookshelf symbol|adobe ?blank)/;
