import type { XmlElement } from '../../xml/element.ts';
import type { Backdrop, Paint } from '../appearance.ts';
import type { Box } from '../geometry.ts';
import type { OfficeFile } from '../ooxml/office-file.ts';
import type { Theme } from '../ooxml/theme.ts';
import type { Concealment } from '../reading-builder.ts';
import type { Fields } from './fields.ts';
import type { Properties, Styles } from './styles.ts';

/** What holds for the whole of a Word document. */
export interface WordDocument {
  file: OfficeFile;
  styles: Styles;
  theme: Theme;
  page: Box;
  /** Such as `w:footnote 2`, for each note whose mark is visible. */
  shownNotes: Set<string>;
  /** Whether the data that content controls are bound to holds this text. */
  isBoundValue(text: string): boolean;
}

export interface Cover {
  anchor: XmlElement;
  /** Higher is further in front. */
  level: number;
  width: number;
  height: number;
}

/** What the elements around a text pass down to it. */
export interface Context {
  document: WordDocument;
  /** Of the part being read. */
  path: string;
  fields: Fields;
  run: Properties;
  paragraph: Properties;
  backdrop: Backdrop;
  concealment: Concealment | undefined;
  /** What a shape's style puts in place of the automatic text colour. */
  automaticColour?: Paint;
  inCell: boolean;
  /** The opaque shapes that may lie over this text. */
  covers: Cover[];
  /** The text box that cuts off what does not fit, and how much text it has. */
  clip?: { width: number; height: number; characterCount: number };
}
