import type { Reading } from './reader.ts';

/** One reading after the other, with the anchors kept right. */
export function joinReadings(readings: Reading[]): Reading {
  let shift = 0;
  const hidden = readings.flatMap((reading) => {
    const first = shift;
    shift += reading.visible.length;
    return reading.hidden.map((passage) =>
      passage.anchor ? { ...passage, anchor: { ...passage.anchor, index: passage.anchor.index + first } } : passage,
    );
  });
  return {
    visible: readings.flatMap((reading) => reading.visible),
    hidden,
    files: readings.flatMap((reading) => reading.files ?? []),
    findings: readings.flatMap((reading) => reading.findings ?? []),
  };
}
