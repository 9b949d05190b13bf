const TRANSITIONAL = 'http://schemas.openxmlformats.org/';
const STRICT = 'http://purl.oclc.org/ooxml/';
const MICROSOFT = 'http://schemas.microsoft.com/office/';
const LEGACY = 'urn:schemas-microsoft-com:';

/** The transitional name; the strict one lacks the year. */
const STANDARD = {
  'wordprocessingml/2006/main': 'w:',
  'spreadsheetml/2006/main': '',
  'presentationml/2006/main': 'p:',
  'drawingml/2006/main': 'a:',
  'drawingml/2006/picture': 'pic:',
  'drawingml/2006/wordprocessingDrawing': 'wp:',
  'drawingml/2006/spreadsheetDrawing': 'xdr:',
  'officeDocument/2006/relationships': 'r:',
  'officeDocument/2006/math': 'm:',
};

const EXTENSIONS = {
  'word/2010/wordml': 'w14:',
  'word/2010/wordprocessingShape': 'wps:',
  'word/2010/wordprocessingGroup': 'wpg:',
  'word/2010/wordprocessingCanvas': 'wpc:',
  'word/2010/wordprocessingDrawing': 'wp14:',
  'drawing/2010/main': 'a14:',
  'powerpoint/2010/main': 'p14:',
  'spreadsheetml/2009/9/main': 'x14:',
  'excel/2006/main': 'xm:',
};

/** The vocabularies that both Office and we understand. */
export const PREFIXES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(STANDARD).flatMap(([path, prefix]): [string, string][] => [
    [TRANSITIONAL + path, prefix],
    [STRICT + path.replace('/2006', ''), prefix],
  ]),
  ...Object.entries(EXTENSIONS).map(([path, prefix]): [string, string] => [MICROSOFT + path, prefix]),
  [`${TRANSITIONAL}markup-compatibility/2006`, 'mc:'],
  [`${TRANSITIONAL}package/2006/relationships`, ''],
  [`${LEGACY}vml`, 'v:'],
  [`${LEGACY}office:office`, 'o:'],
]);
