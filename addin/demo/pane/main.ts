import { startPane } from '../../taskpane/start-pane.tsx';
import { tokenInAddress } from '../token.ts';
import { loadOffice } from './load-office.ts';

const token = tokenInAddress() ?? '';

// If office.js does not load, the pane says so itself.
loadOffice().finally(() => startPane({ getToken: async () => token }));
