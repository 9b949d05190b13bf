import { child, children, type XmlElement } from '../../xml/element.ts';
import type { Paint } from '../appearance.ts';
import { average, BLACK, type Colour, parseColour, WHITE, withLightness } from '../colour.ts';
import type { Theme } from '../ooxml/theme.ts';
import { isFalse, isTrue } from '../ooxml/values.ts';
import { BUILT_IN_FORMATS } from './number-format.ts';

const THEME_ORDER = 'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(' ');
/** The colours that a workbook names by number, from 0. The last two are the window's text and background. */
const PALETTE =
  `000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF
  00FFFF 800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF
  000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99 3366FF
  33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333 000000
  FFFFFF`.split(/\s+/);

/** What a cell style, a run or a conditional format sets; the rest is inherited. */
export interface CellFormat {
  colour?: Paint;
  size?: number;
  font?: string;
  struck?: boolean;
  fill?: Paint;
  numberFormat?: string;
  shrinks?: boolean;
  wraps?: boolean;
}

export class SheetStyles {
  readonly theme: Theme;
  readonly #palette: (string | undefined)[];
  readonly #cells: CellFormat[];
  readonly #conditional: XmlElement[];

  constructor(root: XmlElement | undefined, theme: Theme) {
    this.theme = theme;
    this.#palette = children(child(root, 'colors', 'indexedColors')).map(({ attributes }) => attributes.rgb);
    this.#conditional = children(child(root, 'dxfs'));
    const fonts = children(child(root, 'fonts')).map((font) => this.font(font));
    const fills = children(child(root, 'fills')).map((fill) => this.#fill(fill));
    const formats = new Map(
      children(child(root, 'numFmts')).map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
    );
    this.#cells = children(child(root, 'cellXfs')).map((style) => {
      const { fontId = 0, fillId = 0, numFmtId = '0' } = style.attributes;
      return {
        ...fonts[Number(fontId)],
        fill: fills[Number(fillId)],
        numberFormat: formats.get(numFmtId) ?? BUILT_IN_FORMATS[Number(numFmtId)],
        shrinks: isTrue(child(style, 'alignment')?.attributes.shrinkToFit),
        wraps: isTrue(child(style, 'alignment')?.attributes.wrapText),
      };
    });
  }

  cell(index: number): CellFormat {
    return this.#cells[index] ?? {};
  }

  /** The format that a rule switches on, held by the rule itself or named by number. */
  conditional(rule: XmlElement): CellFormat {
    const format = child(rule, 'x14:dxf') ?? this.#conditional[Number(rule.attributes.dxfId)];
    // Here, unlike in a cell style, a solid fill is given as the background colour.
    const fill = this.colour(child(format, 'fill', 'patternFill', 'bgColor')) ?? this.#fill(child(format, 'fill'));
    return { ...this.font(child(format, 'font')), fill, numberFormat: child(format, 'numFmt')?.attributes.formatCode };
  }

  font(font: XmlElement | undefined): CellFormat {
    const size = child(font, 'sz')?.attributes.val;
    const strike = child(font, 'strike');
    return {
      colour: this.colour(child(font, 'color')),
      size: size === undefined ? undefined : Number(size),
      font: (child(font, 'name') ?? child(font, 'rFont'))?.attributes.val,
      struck: strike && !isFalse(strike.attributes.val),
    };
  }

  colour(element: XmlElement | undefined): Paint | undefined {
    if (!element) return undefined;
    const colour = this.#baseColour(element.attributes);
    const tint = Number(element.attributes.tint ?? 0);
    return colour
      ? withLightness(colour, (lightness) => lightness + tint * (tint < 0 ? lightness : 1 - lightness))
      : 'unknown';
  }

  indexed(index: number): Colour | undefined {
    return parseColour(`#${(this.#palette[index] ?? PALETTE[index] ?? '000000').slice(-6)}`);
  }

  #baseColour({ theme, rgb, indexed }: Record<string, string>): Colour | undefined {
    if (theme) return this.theme.colour(THEME_ORDER[Number(theme)] ?? '') ?? [WHITE, BLACK][Number(theme)];
    // Excel ignores the two leading digits, which would be the opacity.
    if (rgb) return parseColour(`#${rgb.slice(-6)}`);
    return indexed ? this.indexed(Number(indexed)) : BLACK;
  }

  #fill(fill: XmlElement | undefined): Paint | undefined {
    const stops = children(child(fill, 'gradientFill')).map((stop) => this.colour(child(stop, 'color')));
    if (stops.length > 0) return stops.every((stop) => typeof stop === 'object') ? average(stops) : 'unknown';
    const pattern = child(fill, 'patternFill');
    const type = pattern?.attributes.patternType ?? 'none';
    return type === 'none' ? undefined : this.colour(child(pattern, type === 'solid' ? 'fgColor' : 'bgColor'));
  }
}
