import type { XmlElement } from '../../xml/element.ts';
import { type Backdrop, illegibility, type Paint, paintOver } from '../appearance.ts';
import { BLACK, blend, type Colour, parseColour, WHITE, withLightness } from '../colour.ts';
import { type Box, isBeyondMargins, points, TWIPS_PER_POINT, WIDE_MARGIN } from '../geometry.ts';
import type { Theme } from '../ooxml/theme.ts';
import { type Concealment, hiddenBy } from '../reading-builder.ts';
import { isOn, type Properties, settingOf } from './styles.ts';

const DEFAULT_SIZE = 10;
/** The width of an average letter, as a share of the font size. */
const LETTER_WIDTH = 0.5;
/** Letters or lines squeezed to less than this share of their size run into each other. */
const MIN_SQUEEZE = 0.35;
const THEME_NAMES: Record<string, string> = {
  dark1: 'dk1',
  light1: 'lt1',
  dark2: 'dk2',
  light2: 'lt2',
  text1: 'tx1',
  background1: 'bg1',
  text2: 'tx2',
  background2: 'bg2',
  hyperlink: 'hlink',
  followedHyperlink: 'folHlink',
};
const COLOUR_ATTRIBUTES = ['w:themeColor', 'w:themeTint', 'w:themeShade'];
const FILL_ATTRIBUTES = ['w:themeFill', 'w:themeFillTint', 'w:themeFillShade'];

export const twips = (element: XmlElement | undefined, name: string): number | undefined =>
  points(element?.attributes[name], TWIPS_PER_POINT);

export const themeName = (name: string): string => THEME_NAMES[name] ?? name;

/** The theme's colour wins over the literal one beside it. Gives nothing for `auto`. */
export function wordColour(element: XmlElement | undefined, literal: string, theme: Theme): Colour | undefined {
  if (!element) return undefined;
  const [name, tint, shade] = (literal === 'w:fill' ? FILL_ATTRIBUTES : COLOUR_ATTRIBUTES).map(
    (key) => element.attributes[key],
  );
  const themed = name && theme.colour(themeName(name));
  const value = element.attributes[literal] ?? '';
  if (!themed) return parseColour(value.replace(/^(?=[\da-f]{6}$)/i, '#'));
  const amount = Number.parseInt(tint ?? shade ?? 'ff', 16) / 255;
  return withLightness(themed, (lightness) => lightness * amount + (tint ? 1 - amount : 0));
}

/** A fill, with a pattern of some density in a second colour over it. */
export function shading(element: XmlElement | undefined, theme: Theme): Colour | undefined {
  const pattern = settingOf(element);
  if (!element || pattern === 'nil') return undefined;
  const fill = wordColour(element, 'w:fill', theme);
  const density = pattern === 'solid' ? 1 : Number(/^pct(\d+)$/.exec(pattern ?? '')?.[1] ?? 0) / 100;
  if (density === 0) return fill;
  return blend({ ...(wordColour(element, 'w:color', theme) ?? BLACK), alpha: density }, fill ?? WHITE);
}

export function fontSize(run: Properties): number {
  const complex = isOn(run.get('w:cs')) || isOn(run.get('w:rtl'));
  return points(settingOf((complex && run.get('w:szCs')) || run.get('w:sz')), 2) ?? DEFAULT_SIZE;
}

export interface RunSetting {
  run: Properties;
  paragraph: Properties;
  backdrop: Backdrop;
  automaticColour?: Paint;
  page: Box;
  theme: Theme;
}

export function runConcealment(setting: RunSetting): Concealment | undefined {
  const { run, theme } = setting;
  if (isOn(run.get('w:vanish'))) return hiddenBy('hidden_run');
  if (isOffPage(setting)) return hiddenBy('off_page');
  const size = fontSize(run);
  if (isSqueezed(setting, size)) return hiddenBy('tiny_text');
  const highlight = parseColour(settingOf(run.get('w:highlight')) ?? '');
  const backdrop = paintOver(setting.backdrop, highlight ?? shading(run.get('w:shd'), theme));
  const chosen: Paint | undefined =
    theme.fillIn(run.get('w14:textFill')) ?? wordColour(run.get('w:color'), 'w:val', theme);
  // The automatic colour turns white on dark shading, but stays black under a highlight.
  return illegibility({
    colour: chosen ?? setting.automaticColour ?? (highlight && BLACK),
    size,
    font: run.get('w:rFonts')?.attributes['w:ascii'],
    backdrop,
  });
}

function isSqueezed({ run, paragraph }: RunSetting, size: number): boolean {
  const scale = Number.parseFloat(settingOf(run.get('w:w')) ?? '100') / 100;
  const spacing = twips(run.get('w:spacing'), 'w:val') ?? 0;
  if (scale + spacing / (size * LETTER_WIDTH) < MIN_SQUEEZE) return true;
  if ((twips(run.get('w:fitText'), 'w:val') ?? size) < size * LETTER_WIDTH) return true;
  const lines = paragraph.get('w:spacing');
  const height = twips(lines, 'w:line');
  const rule = lines?.attributes['w:lineRule'] ?? 'auto';
  if (!height || rule === 'atLeast') return false;
  // Under the automatic rule, 12 stands for single spacing.
  return Math.abs(height) / (rule === 'auto' ? 12 : size) < MIN_SQUEEZE;
}

function isOffPage({ run, paragraph, page }: RunSetting): boolean {
  const indent = paragraph.get('w:ind');
  const frame = paragraph.get('w:framePr');
  const left = twips(indent, 'w:left') ?? twips(indent, 'w:start') ?? 0;
  const firstLine = -(twips(indent, 'w:hanging') ?? -(twips(indent, 'w:firstLine') ?? 0));
  const right = twips(indent, 'w:right') ?? twips(indent, 'w:end');
  return (
    [left, left + firstLine, right, twips(frame, 'w:x')].some((offset) => isBeyondMargins(offset, page.width)) ||
    isBeyondMargins(twips(frame, 'w:y'), page.height) ||
    Math.abs(points(settingOf(run.get('w:position')), 2) ?? 0) > WIDE_MARGIN
  );
}
