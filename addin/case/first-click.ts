import type { MouseEventHandler } from 'react';

/** The second half of a double click lands on whatever button has appeared since, and would decide something unseen. */
export function onFirstClick(act: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
